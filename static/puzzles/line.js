// One point in a line of play between the visitor and the defence. Points never change, so undo is a list of them.

import { pick } from "../cards/cards.js";
import { canBeat, classify } from "../doudizhu/combinations.js";
import { dealOut, write } from "../doudizhu/notation.js";
import { gettext } from "../i18n.js";

/**
 * @import { Card } from "../cards/cards.js"
 * @typedef {object} Point
 * @property {Card[][]} hands
 * @property {Card[]} table The cards to beat.
 * @property {boolean} trios
 * @property {number} turn
 * @property {boolean} hasPassed
 * @property {number | null} winner
 * @property {boolean | null} [isWon] Whether best play still wins. It is unknown in a position from the editor.
 */

export const [YOU, DEFENCE] = [0, 1];
const SEAT_IDS = ["you", "defence"];

/** @type {(position: { mover: string, opponent: string, toBeat: string, trios: boolean }) => Point} */
export function start({ mover, opponent, toBeat, trios }) {
  const [yours, theirs, table] = dealOut(mover, opponent, toBeat);
  return { hands: [yours, theirs], table, trios, turn: YOU, hasPassed: false, winner: null };
}

/**
 * The point after a play, or after a pass, which has no cards.
 * @type {(point: Point, cards: Card[]) => Point}
 */
export function after(point, cards) {
  const hands = point.hands.map((hand, seat) =>
    seat === point.turn ? hand.filter((card) => !pick(cards, hand).includes(card)) : hand,
  );
  const winner = hands[point.turn].length ? null : point.turn;
  return { ...point, hands, table: cards, turn: 1 - point.turn, hasPassed: !cards.length, winner };
}

/**
 * The table is told the legal moves only when passing is the only one. It judges any other for itself.
 * @param {Point} point
 */
export function forcedMoves({ hands, table }) {
  const toBeat = classify(table, true);
  return toBeat && !canBeat(hands[YOU], toBeat) ? [{ kind: "pass" }] : [];
}

/**
 * As the solver's routes take it.
 * @param {Point} point
 */
export function asPosition({ hands, table, trios, turn }) {
  return { hands: [write(hands[turn]), write(hands[1 - turn])], toBeat: write(table), trios };
}

/**
 * As the board draws it.
 * @type {(point: Point) => any}
 */
export function asState({ hands, table, trios, turn, hasPassed, winner }) {
  const names = [gettext("You"), gettext("The defence")];
  /** @param {(hand: Card[]) => unknown} value */
  const bySeat = (value) => Object.fromEntries(SEAT_IDS.map((seat, place) => [seat, value(hands[place])]));
  const seats = SEAT_IDS.map((seat, place) => ({
    seat,
    username: seat,
    name: names[place],
    isBot: place === DEFENCE,
  }));
  const last = SEAT_IDS[1 - turn];
  return {
    room: { phase: winner === null ? "playing" : "ended", gamesStarted: 1, options: { trios }, seats },
    you: { seat: SEAT_IDS[YOU] },
    toMove: winner === null ? [SEAT_IDS[turn]] : [],
    events: [],
    view: {
      hand: hands[YOU],
      hands: bySeat((hand) => hand),
      counts: bySeat((hand) => hand.length),
      lastPlay: table.length ? { seat: last, cards: table, cardType: classify(table, true)?.kind } : null,
      passed: hasPassed ? [last] : [],
    },
  };
}
