// Wild cards. A play's shape is the values that its cards stand for, as in gamehall/cards/climbing.py.

import { SMALL_JOKER } from "./cards.js";

/** @import { Card } from "./cards.js" */

/**
 * Every run of so many neighbours in this order, with each value `width` times. The lowest is first.
 * @param {number[]} order
 * @param {number} length
 */
export const runShapes = (order, length, width = 1) =>
  order
    .slice(length - 1)
    .map((_, start) => order.slice(start, start + length).flatMap((value) => Array(width).fill(value)));

/**
 * Cards for a shape, in its order and with as few wild cards as can be, or null if they fall short.
 * @param {number[]} shape
 * @param {Card[]} cards
 * @param {(card: Card) => boolean} isWild
 */
export function makeShape(shape, cards, isWild) {
  const [wilds, naturals] = [cards.filter(isWild), cards.filter((card) => !isWild(card))];
  const made = shape.map((value) => {
    const place = naturals.findIndex((card) => card.value === value);
    if (place >= 0) return naturals.splice(place, 1)[0];
    return value < SMALL_JOKER ? wilds.shift() : undefined;
  });
  return made.every((card) => card !== undefined) ? made : null;
}
