// What happens at the table, in words: for its captions, its log and screen readers.

/** @import { BoardScript, BoardState } from "../table/types.js" */
/** @import { Claim, Judgement, Player, Table } from "./types.js" */
import { gettext, interpolate } from "../i18n.js";
import { NAMES } from "./cards.js";

/** @type {(table: Table, claim: Omit<Claim, "seat"> & {seat: string | null}) => string} */
export function claimSentence(table, { seat, target, claim }) {
  const holes = { name: table.name(seat), target: table.name(target), kind: NAMES[claim] };
  return interpolate(gettext("%(name)s hands %(target)s a card: “%(kind)s”"), holes);
}

/** @type {(table: Table, judged: Judgement) => string} */
function verdictSentence(table, { seat, verdict, auto }) {
  const holes = { name: table.name(seat), verdict: verdict ? gettext("True") : gettext("Bluff") };
  if (auto && seat === table.seat) return interpolate(gettext("“%(verdict)s” was said for you."), holes);
  return interpolate(
    seat === table.seat ? gettext("You said “%(verdict)s”.") : gettext("%(name)s said “%(verdict)s”."),
    holes,
  );
}

/** @type {(table: Table, judged: Judgement) => string[]} */
export function revealSentences(table, judged) {
  const { taker, card } = judged;
  const takes =
    taker === table.seat
      ? gettext("You take the card: %(kind)s.")
      : gettext("%(name)s takes the card: %(kind)s.");
  return [verdictSentence(table, judged), interpolate(takes, { name: table.name(taker), kind: NAMES[card] })];
}

/** @type {(table: Table, state: BoardState<"HOBULHO">) => string} */
export function turnSentence(table, { view, toMove }) {
  const sentence = {
    attack: gettext("%(name)s is choosing a card…"),
    defend: gettext("%(name)s is making up their mind…"),
    toss: gettext("%(name)s has looked, and must hand the card on…"),
  }[view.step];
  return interpolate(sentence, { name: table.name(toMove[0]) });
}

/** @param {NonNullable<Player["out"]>} reason */
export function downfall(reason) {
  return {
    three_of_a_kind: gettext("Out: three of a kind"),
    empty_hand: gettext("Out: no cards"),
    exited: gettext("Out: left"),
  }[reason];
}

/** @type {Required<BoardScript<"HOBULHO">>["describe"]} */
export function describe(event, table) {
  const name = table.name(event.seat);
  if (event.kind === "attack") return claimSentence(table, event);
  if (event.kind === "toss") return interpolate(gettext("%(name)s looks at the card."), { name });
  if (event.kind === "judge") return revealSentences(table, event).join(" ");
  if (event.kind === "out") return `${name} · ${downfall(event.reason)}`;
  return gettext("The card is discarded unseen");
}
