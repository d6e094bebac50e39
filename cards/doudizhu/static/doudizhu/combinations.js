// Which cards make a play, and which play beats which, so that a selection is named before it is sent.
// The server decides; a test holds this module against cards/doudizhu_kit/combinations.py.

import { ACE, BIG_JOKER, SMALL_JOKER } from "../cards/cards.js";

/**
 * @typedef {{ value: number }[]} Cards Suits never matter.
 * @typedef {{ kind: number, rank: number, length: number, tier?: number }} Made What some cards make.
 * @typedef {ReturnType<typeof tally>} Counts How many cards there are of each value.
 */

export const Kind = Object.freeze({
  SINGLE: 1,
  PAIR: 2,
  TRIO: 3,
  TRIO_WITH_SINGLE: 4,
  TRIO_WITH_PAIR: 5,
  STRAIGHT: 6,
  PAIR_RUN: 7,
  BOMB: 8,
  ROCKET: 9,
  PLANE: 10,
  PLANE_WITH_SINGLES: 11,
  PLANE_WITH_PAIRS: 12,
  FOUR_WITH_SINGLES: 13,
  FOUR_WITH_PAIRS: 14,
});

/** With wild cards, a bomb of a higher tier beats any of a lower one. */
export const Tier = Object.freeze({ SOFT: -1, NATURAL: 0, ALL_WILD: 1 });

export const LARGEST_HAND = 20;

/** @type {Record<string, number>} By how many cards of each value there are, most first. */
const SETS = {
  1: Kind.SINGLE,
  2: Kind.PAIR,
  3: Kind.TRIO,
  "3,1": Kind.TRIO_WITH_SINGLE,
  "3,2": Kind.TRIO_WITH_PAIR,
  4: Kind.BOMB,
};
const RUNS = [
  { kind: Kind.STRAIGHT, width: 1, fewest: 5 },
  { kind: Kind.PAIR_RUN, width: 2, fewest: 3 },
];

/** @param {number} kind */
export const isExplosive = (kind) => kind === Kind.BOMB || kind === Kind.ROCKET;

/** @param {Cards} cards */
export function tally(cards) {
  const counts = new Map();
  for (const { value } of cards) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** @type {(cards: Cards, trios: boolean) => Made | null} */
export function classify(cards, trios) {
  const { length } = cards;
  const counts = tally(cards);
  if (length === 2 && counts.has(SMALL_JOKER) && counts.has(BIG_JOKER)) {
    return { kind: Kind.ROCKET, rank: BIG_JOKER, length };
  }
  const values = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a) || b - a);
  const shape = values.map((value) => counts.get(value));
  const [rank] = values;
  const kind = SETS[shape.join()];
  if (kind)
    return trios || (kind !== Kind.TRIO && kind !== Kind.TRIO_WITH_PAIR) ? { kind, rank, length } : null;
  const run = RUNS.find(
    ({ width, fewest }) => shape.length >= fewest && shape.every((count) => count === width),
  );
  const isUnbroken = rank - values.at(-1) + 1 === values.length;
  return run && isUnbroken && rank <= ACE && length <= LARGEST_HAND ? { kind: run.kind, rank, length } : null;
}

/** @type {(play: Made, table: Made) => boolean} */
export function beats(play, table) {
  const lead = (play.tier ?? 0) - (table.tier ?? 0) || play.rank - table.rank;
  if (play.kind === table.kind) return play.length === table.length && lead > 0;
  return isExplosive(play.kind) && table.kind !== Kind.ROCKET;
}

/**
 * Whether the counted cards can make a play of the table's type and length at this rank.
 * @type {(counts: Counts, rank: number, table: Made) => boolean}
 */
function canMatch(counts, rank, { kind, length }) {
  const run = RUNS.find((each) => each.kind === kind);
  if (run) {
    const values = Array.from({ length: length / run.width }, (_, below) => rank - below);
    return rank <= ACE && values.every((value) => counts.get(value) >= run.width);
  }
  const shape = Object.keys(SETS).find((each) => SETS[each] === kind) ?? "";
  const [width, carried] = shape.split(",").map(Number);
  const canCarry = !carried || [...counts].some(([value, count]) => value !== rank && count >= carried);
  return counts.get(rank) >= width && canCarry;
}

/**
 * Whether any play from the hand would beat the table's. A puzzle has no server to ask.
 * @type {(hand: Cards, table: Made) => boolean}
 */
export function canBeat(hand, table) {
  const counts = tally(hand);
  if (table.kind === Kind.ROCKET) return false;
  if (counts.has(SMALL_JOKER) && counts.has(BIG_JOKER)) return true;
  if (table.kind !== Kind.BOMB && [...counts.values()].includes(4)) return true;
  return [...counts.keys()].some((rank) => rank > table.rank && canMatch(counts, rank, table));
}
