// The middle of the table: the card on its way, every claim made about it, and the reveal.

/** @import { Claim, Kind, Pending, Reveal, Table, View } from "./types.js" */
import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardBack, cardFace, NAMES, picture } from "./cards.js";
import { claimSentence, revealSentences } from "./story.js";

/** @type {(table: Table, claim: Claim, card?: Kind) => Element} */
function step(table, claim, card) {
  const isLie = card && card !== claim.claim;
  return el(
    "li",
    {},
    el("span", { class: "visually-hidden" }, claimSentence(table, claim)),
    el(
      "span",
      { class: "route", "aria-hidden": true },
      el("bdi", {}, table.name(claim.seat)),
      "→",
      el("bdi", {}, table.name(claim.target)),
    ),
    el(
      "span",
      { class: ["bubble", isLie && "lie"], "aria-hidden": true },
      picture(claim.claim),
      el("q", {}, NAMES[claim.claim]),
    ),
  );
}

/** @type {(table: Table, path: Claim[], shownCard?: Kind) => Element} */
function trail(table, path, shownCard) {
  const steps = path.map((claim) => step(table, claim, shownCard));
  return el("ol", { class: "trail", "aria-label": gettext("Claims so far") }, steps);
}

/** @type {(table: Table, pending: Pending) => Element[]} */
function travelling(table, { card, path }) {
  const secret = card && table.seat && el("small", {}, gettext("Only those who looked can see it"));
  return [
    el("div", { class: ["big-card", card && "peeked"] }, card ? cardFace(card) : cardBack()),
    el("div", { class: "telling" }, trail(table, path), secret),
  ];
}

/** @type {(table: Table, reveal: Reveal) => Element[]} */
function revealed(table, reveal) {
  const { card, path } = reveal;
  const judged = table.events.filter(({ kind }) => kind === "judge").at(-1);
  const last = path[path.length - 1];
  const wasTrue = last.claim === card;
  const [verdict, taking] = revealSentences(table, {
    ...reveal,
    seat: last.target,
    auto: Boolean(judged?.auto),
  });
  return [
    el(
      "div",
      { class: "big-card turning" },
      el("div", { class: "leaf" }, cardFace(card), cardBack()),
      el("strong", { class: ["stamp", wasTrue && "true"] }, wasTrue ? gettext("True!") : gettext("Bluff!")),
    ),
    el(
      "div",
      { class: "telling" },
      trail(table, path, card),
      el("p", {}, verdict, " ", el("b", { class: "after-turning" }, taking)),
    ),
  ];
}

/** @type {(table: Table, view: View) => Element[] | Element | false} */
export function scene(table, { pending, reveal }) {
  if (pending) return travelling(table, pending);
  if (reveal) return revealed(table, reveal);
  const motto = gettext("Nobody wants these cards. Three of a kind face up, and you are out.");
  return table.isPlaying && el("p", { class: "motto" }, motto);
}
