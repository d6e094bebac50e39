// What happens at the table, in words: for its captions, its log and screen readers.

import { gettext, interpolate } from "../i18n.js";
import { NAMES } from "./cards.js";

export function claimSentence(table, { seat, target, claim }) {
  const holes = { name: table.name(seat), target: table.name(target), kind: NAMES[claim] };
  return interpolate(gettext("%(name)s hands %(target)s a card: “%(kind)s”"), holes);
}

function verdictSentence(table, { seat, verdict, auto }) {
  const holes = { name: table.name(seat), verdict: verdict ? gettext("True") : gettext("Bluff") };
  if (auto && seat === table.seat) return interpolate(gettext("“%(verdict)s” was said for you."), holes);
  return interpolate(
    seat === table.seat ? gettext("You said “%(verdict)s”.") : gettext("%(name)s said “%(verdict)s”."),
    holes,
  );
}

/** For a `judge` event. */
export function revealSentences(table, judged) {
  const { taker, card } = judged;
  const takes =
    taker === table.seat
      ? gettext("You take the card: %(kind)s.")
      : gettext("%(name)s takes the card: %(kind)s.");
  return [verdictSentence(table, judged), interpolate(takes, { name: table.name(taker), kind: NAMES[card] })];
}

export function turnSentence(table, { view, toMove }) {
  const sentence = {
    attack: gettext("%(name)s is choosing a card…"),
    defend: gettext("%(name)s is making up their mind…"),
    toss: gettext("%(name)s has looked, and must hand the card on…"),
  }[view.step];
  return interpolate(sentence, { name: table.name(toMove[0]) });
}

export function downfall(reason) {
  return {
    three_of_a_kind: gettext("Out: three of a kind"),
    empty_hand: gettext("Out: no cards"),
    exited: gettext("Out: left"),
  }[reason];
}

export function describe(event, table) {
  const name = table.name(event.seat);
  return {
    attack: () => claimSentence(table, event),
    toss: () => interpolate(gettext("%(name)s looks at the card."), { name }),
    judge: () => revealSentences(table, event).join(" "),
    discard: () => gettext("The card is discarded unseen"),
    out: () => `${name} · ${downfall(event.reason)}`,
  }[event.kind]();
}
