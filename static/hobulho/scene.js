// The middle of the table: the card on its way, every claim made about it, and the reveal.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardBack, cardFace, NAMES, picture } from "./cards.js";
import { claimSentence, nameOf, revealSentences } from "./story.js";

function step(state, claim, card) {
  const isLie = card && card !== claim.claim;
  return el(
    "li",
    {},
    el("span", { class: "visually-hidden" }, claimSentence(state, claim)),
    el(
      "span",
      { class: "route", "aria-hidden": true },
      el("bdi", {}, nameOf(state, claim.userId)),
      "→",
      el("bdi", {}, nameOf(state, claim.targetId)),
    ),
    el(
      "span",
      { class: ["bubble", isLie && "lie"], "aria-hidden": true },
      picture(claim.claim),
      el("q", {}, NAMES[claim.claim]),
    ),
  );
}

function trail(state, path, shownCard) {
  const steps = path.map((claim) => step(state, claim, shownCard));
  return el("ol", { class: "trail", "aria-label": gettext("Claims so far") }, steps);
}

function travelling(state, viewerId) {
  const { card, path } = state.pending;
  const secret = card && viewerId && el("small", {}, gettext("Only those who looked can see it"));
  return [
    el("div", { class: ["big-card", card && "peeked"] }, card ? cardFace(card) : cardBack()),
    el("div", { class: "telling" }, trail(state, path), secret),
  ];
}

function revealed(state, viewerId) {
  const { card, path } = state.reveal;
  const wasTrue = path.at(-1).claim === card;
  const [verdict, taking] = revealSentences(state, viewerId);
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
      trail(state, path, card),
      el("p", {}, verdict, " ", el("b", { class: "after-turning" }, taking)),
    ),
  ];
}

export function scene(state, viewerId) {
  if (state.pending) return travelling(state, viewerId);
  if (state.reveal) return revealed(state, viewerId);
  if (state.phase === "ENDED") return [];
  return el(
    "p",
    { class: "motto" },
    gettext("Nobody wants these cards. Three of a kind face up, and you are out."),
  );
}
