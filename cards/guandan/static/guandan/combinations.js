// How some cards may be read, and which play beats which.
// The server decides; a test holds this module against cards/guandan/combinations.py.

import { ACE, BIG_JOKER, SMALL_JOKER, TWO } from "../cards/cards.js";
import { makeShape, runShapes } from "../cards/wilds.js";

/**
 * @import { Card } from "../cards/cards.js"
 * @typedef {{ type: string, rank: number }} Reading
 * @typedef {{ cards: Card[], as: Reading }} Made
 */

const HEARTS = 0;
export const VALUES = [TWO, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, ACE];
const EVERY_VALUE = [...VALUES, SMALL_JOKER, BIG_JOKER];
const RUN_ORDER = [ACE, ...VALUES];
/** @type {Record<string, number[][]>} */
export const RUNS = {
  straight: runShapes(RUN_ORDER, 5),
  tube: runShapes(RUN_ORDER, 3, 2),
  plate: runShapes(RUN_ORDER, 2, 3),
};
const SETS = ["single", "pair", "triple"];
const TIER = 20;

const natural = (/** @type {number} */ value) => (value === TWO ? 2 : value);

/** @type {(value: number, level: number) => number} A value's place outside a run. */
export const power = (value, level) => (value === level ? ACE + 1 : natural(value));

/** @type {(card: Card, level: number) => boolean} */
export const isWild = ({ suit, value }, level) => suit === HEARTS && value === level;

/** @param {Reading} reading */
export const isBomb = ({ type }) => ["bomb", "straightFlush", "jokerBomb"].includes(type);

/** @type {(made: Made, level: number) => number} */
function height({ cards, as: { type, rank } }, level) {
  if (type === "bomb") return 2 * cards.length * TIER + power(rank, level);
  if (type === "straightFlush") return 11 * TIER + natural(rank);
  if (type === "jokerBomb") return 22 * TIER;
  return type in RUNS ? natural(rank) : power(rank, level);
}

/** @type {(made: Made, table: Made, level: number) => boolean} */
export const beats = (made, table, level) =>
  (isBomb(made.as) || made.as.type === table.as.type) && height(made, level) > height(table, level);

/**
 * All that these very cards can be played as: bombs first, a plate before a tube, and then by rank.
 * @param {Card[]} cards
 * @param {number} level
 * @returns {Made[]}
 */
export function readings(cards, level) {
  const wild = (/** @type {Card} */ card) => isWild(card, level);
  const inOneSuit = (/** @type {Card[]} */ some) => some.every(({ suit }) => suit === some[0].suit);
  /** @type {Made[]} */
  const found = [];

  /** @type {(type: string, rank: number, shape: number[]) => boolean} */
  function tryAs(type, rank, shape) {
    const made = shape.length === cards.length && makeShape(shape, cards, wild);
    if (made) found.push({ cards: made, as: { type, rank } });
    return Boolean(made);
  }

  for (const rank of new Set(cards.map(({ value }) => value))) {
    tryAs(SETS[cards.length - 1] ?? "bomb", rank, Array(cards.length).fill(rank));
    if (cards.some(({ value }) => value !== level))
      EVERY_VALUE.some((pair) => pair !== rank && tryAs("fullHouse", rank, [rank, rank, rank, pair, pair]));
  }
  for (const [type, shapes] of Object.entries(RUNS))
    for (const shape of shapes) {
      const rank = shape[shape.length - 1];
      if (type !== "straight" || !inOneSuit(cards)) tryAs(type, rank, shape);
      if (type === "straight" && inOneSuit(cards.filter((card) => !wild(card))))
        tryAs("straightFlush", rank, shape);
    }
  tryAs("jokerBomb", BIG_JOKER, [SMALL_JOKER, SMALL_JOKER, BIG_JOKER, BIG_JOKER]);
  const strength = (/** @type {Made} */ made) => height(made, level) - (made.as.type === "tube" ? TIER : 0);
  return found.sort((one, other) => strength(other) - strength(one));
}

/**
 * The straight flushes of one suit among some cards: those with the fewest wild cards first, then the highest.
 * @type {(cards: Card[], suit: number, level: number) => Card[][]}
 */
export function straightFlushes(cards, suit, level) {
  const wild = (/** @type {Card} */ card) => isWild(card, level);
  const usable = cards.filter((card) => card.suit === suit || wild(card));
  return RUNS.straight
    .map((shape) => makeShape(shape, usable, wild))
    .filter((flush) => flush !== null)
    .reverse()
    .sort((one, other) => one.filter(wild).length - other.filter(wild).length);
}
