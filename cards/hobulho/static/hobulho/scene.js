// The middle of the table: the card on its way, every claim made about it, and the reveal.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardBack, cardFace, NAMES, picture } from "./cards.js";
import { claimSentence, revealSentences } from "./story.js";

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

function trail(table, path, shownCard) {
  const steps = path.map((claim) => step(table, claim, shownCard));
  return el("ol", { class: "trail", "aria-label": gettext("Claims so far") }, steps);
}

function travelling(table, { card, path }) {
  const secret = card && table.seat && el("small", {}, gettext("Only those who looked can see it"));
  return [
    el("div", { class: ["big-card", card && "peeked"] }, card ? cardFace(card) : cardBack()),
    el("div", { class: "telling" }, trail(table, path), secret),
  ];
}

function revealed(table, reveal) {
  const { card, path } = reveal;
  const judged = table.events.filter(({ kind }) => kind === "judge").at(-1);
  const wasTrue = path.at(-1).claim === card;
  const [verdict, taking] = revealSentences(table, {
    ...reveal,
    seat: path.at(-1).target,
    auto: judged?.auto,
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

export function scene(table, { pending, reveal }) {
  if (pending) return travelling(table, pending);
  if (reveal) return revealed(table, reveal);
  const motto = gettext("Nobody wants these cards. Three of a kind face up, and you are out.");
  return table.isPlaying && el("p", { class: "motto" }, motto);
}
