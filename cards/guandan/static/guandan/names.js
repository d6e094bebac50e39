// Guandan in words: its plays, its places, and the sentences of its log.

import { SMALL_JOKER } from "../cards/cards.js";
import { describeClimbing } from "../cards/climbing.js";
import { cardNames, indexOf, valueName } from "../cards/names.js";
import { scorers } from "../cards/sheet.js";
import { gettext, interpolate, pgettext } from "../i18n.js";
import { RUNS } from "./combinations.js";

/**
 * @import { View } from "../cards/cards.js"
 * @import { CardScript, Table } from "../cards/table.js"
 * @import { Made } from "./combinations.js"
 */

/** @type {Record<string, string>} */
const PLAYS = {
  single: gettext("Single %(rank)s"),
  pair: gettext("Pair of %(rank)ss"),
  triple: gettext("Triple of %(rank)ss"),
  fullHouse: gettext("Full house of %(rank)ss"),
  straight: gettext("Straight, %(low)s to %(rank)s"),
  tube: gettext("Three pairs, %(low)s to %(rank)s"),
  plate: gettext("Two triples, %(low)s and %(rank)s"),
  bomb: gettext("Bomb, %(count)s × %(rank)s"),
  straightFlush: gettext("Straight flush, %(low)s to %(rank)s"),
  jokerBomb: gettext("Four jokers"),
};
export const PLACES = [
  pgettext("Guandan", "First out"),
  pgettext("Guandan", "Second"),
  pgettext("Guandan", "Third"),
  pgettext("Guandan", "Last"),
];
export const REFUSAL = gettext("The tribute is refused: the losers hold both big jokers.");

/** @param {Made} play */
export function nameOf({ cards, as: { type, rank } }) {
  if (type === "single" && rank >= SMALL_JOKER) return valueName(rank);
  const run = RUNS[type === "straightFlush" ? "straight" : type]?.find((shape) => shape.at(-1) === rank);
  const name = rank >= SMALL_JOKER ? valueName : indexOf;
  return interpolate(PLAYS[type], { rank: name(rank), low: run && indexOf(run[0]), count: cards.length });
}

/**
 * The two sides, with the player's own first.
 * @type {(view: View, table: Table) => ReturnType<typeof scorers>}
 */
export const sidesOf = (view, table) =>
  scorers(view, table).sort((one, other) => Number(other.isMine) - Number(one.isMine));

/** @type {CardScript["describe"]} */
export function describe(event, table) {
  const holes = { ...event, name: table.name(event.seat), cards: cardNames(event.cards ?? []) };
  if (event.kind === "deal") {
    const dealt = { number: event.dealNumber, level: indexOf(event.level) };
    const sentence = interpolate(gettext("Deal %(number)s is at level %(level)s."), dealt);
    return event.isRefused ? `${sentence} ${REFUSAL}` : sentence;
  }
  if (event.kind === "give" && event.returnedTo) {
    const payer = table.name(event.returnedTo);
    return interpolate(gettext("%(name)s returns a card to %(payer)s: %(cards)s"), { ...holes, payer });
  }
  if (event.kind === "give") return interpolate(gettext("%(name)s pays tribute: %(cards)s"), holes);
  if (event.kind === "out")
    return interpolate(gettext("%(name)s is out of cards: %(place)s"), {
      ...holes,
      place: PLACES[event.place - 1],
    });
  if (event.kind === "score") return describeGain(event.points, table);
  return describeClimbing(event, table, nameOf);
}

/** @type {(points: Record<string, number>, table: Table) => string} */
export function describeGain(points, table) {
  const winners = Object.keys(points).filter((seat) => points[seat] > 0);
  const [name, partner] = winners.map((seat) => table.name(seat));
  const holes = { name, partner, levels: points[winners[0]] };
  return interpolate(gettext("%(name)s and %(partner)s win the deal: +%(levels)s"), holes);
}

/** @type {CardScript["describeResult"]} */
export function describeResult({ reason }, table) {
  const { view } = table.state;
  if (reason !== "won") return null;
  if (view.isPassed) return gettext("The winners have passed A.");
  const [one, other] = sidesOf(view, table).map(({ seat }) => view.levels[seat]);
  if (one === other) return null;
  const holes = { one: indexOf(one), other: indexOf(other) };
  return interpolate(gettext("The match ends at level %(one)s against level %(other)s."), holes);
}
