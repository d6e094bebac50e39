// One person's place at a table: their face, their name, and what they are doing.

import { avatar, el, icon } from "../dom.js";
import { gettext } from "../i18n.js";

/** Why somebody is not playing for themselves, if they are not. */
export function absenceOf({ hasLeft, isAutoplay, isOnline, isBot }) {
  if (hasLeft) return gettext("Left");
  if (isAutoplay) return gettext("Autoplay");
  return isOnline === false && !isBot ? gettext("Offline") : null;
}

export function status(text, tone = "plain") {
  return el("span", { class: ["seat-status", tone] }, text);
}

export function face(person, ...pinned) {
  const { name, username, isBot, isProgram, isHost } = person;
  const host = { class: "seat-crown", role: "img", "aria-label": gettext("Host"), title: gettext("Host") };
  return el(
    "span",
    { class: "seat-face" },
    avatar(name, isBot || isProgram, username),
    isBot && el("span", { class: "visually-hidden" }, gettext("Bot")),
    isHost && el("span", host, icon("crown")),
    pinned,
  );
}

/** `onChoose` makes the name a button, which covers the whole seat. */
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
