// One person's place at a table: their face, their name, and what they are doing.

/** @import { Person } from "./shell.js" */
/** @import { Child } from "../dom.js" */
import { avatar, el, icon } from "../dom.js";
import { gettext } from "../i18n.js";

/**
 * @typedef {object} BadgeLook
 * @property {boolean} [isToMove]
 * @property {Node | false} [ring] The turn clock.
 * @property {string | false | null} [note] A word under the name, in the colour `tone`.
 * @property {string} [tone]
 * @property {Node | false | null} [corner] Pinned to the face.
 * @property {(() => void) | null} [onChoose]
 */

/**
 * Why somebody is not playing for themselves, if they are not.
 * @param {Person} person
 */
export function absenceOf({ hasLeft, isAutoplay, isOnline, isBot }) {
  if (hasLeft) return gettext("Left");
  if (isAutoplay) return gettext("Autoplay");
  return isOnline === false && !isBot ? gettext("Offline") : null;
}

/** @param {string} text */
export function status(text, tone = "plain") {
  return el("span", { class: ["seat-status", tone] }, text);
}

/**
 * @param {Person} person
 * @param {Child[]} pinned
 */
export function face(person, ...pinned) {
  const { name, username, isBot, isProgram, isHost } = person;
  const host = { class: "seat-crown", role: "img", "aria-label": gettext("Host"), title: gettext("Host") };
  return el(
    "span",
    { class: "seat-face" },
    avatar(name, isBot || isProgram, username ?? name),
    isBot && el("span", { class: "visually-hidden" }, gettext("Bot")),
    isHost && el("span", host, icon("crown")),
    ...pinned,
  );
}

/**
 * @param {Person} person
 * @param {(() => void) | null} [onChoose] Makes the name a button, which covers the whole seat.
 */
export function nameTag({ name, seat }, onChoose) {
  const text = el("bdi", { class: "seat-name", title: name }, name);
  const button = {
    class: "seat-button",
    type: "button",
    "aria-haspopup": "dialog",
    "data-key": `seat ${seat}`,
  };
  return onChoose ? el("button", { ...button, onclick: onChoose }, text) : text;
}

/**
 * @param {Person} person
 * @param {BadgeLook} look
 */
export function seatBadge(person, { isToMove, ring, note, tone, corner, onChoose } = {}) {
  const absence = absenceOf(person);
  return el(
    "div",
    { class: ["seat", isToMove && "to-move", absence && "away"], "data-seat": person.seat },
    face(person, ring, corner),
    nameTag(person, onChoose),
    el(
      "span",
      { class: "seat-line" },
      absence && status(absence, "bad"),
      note && status(note, tone),
      person.isProgram && status(gettext("Program")),
      isToMove && !note && el("span", { class: "visually-hidden" }, gettext("To play")),
    ),
  );
}

export function freeSeat() {
  return el(
    "div",
    { class: "seat free" },
    el("span", { class: "seat-face" }, el("span", { class: "avatar" })),
    el("span", { class: "seat-name" }, gettext("Free seat")),
    el("span", { class: "seat-line" }),
  );
}
