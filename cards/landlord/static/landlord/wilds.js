// The ways to read some cards of which a few are wild.
// The server decides; a test holds this module against cards/landlord/wilds.py.

import { TWO } from "../cards/cards.js";
import { isExplosive, Kind, Tier } from "../doudizhu/combinations.js";
import { classify } from "./combinations.js";

/** @import { Cards, Made } from "../doudizhu/combinations.js" */

const LOWEST = 3;

/** @type {(count: number, from?: number) => Cards[]} Every choice of values for so many wild cards. */
function choices(count, from = LOWEST) {
  if (!count) return [[]];
  const values = Array.from({ length: TWO - from + 1 }, (_, step) => from + step);
  return values.flatMap((value) => choices(count - 1, value).map((rest) => [{ value }, ...rest]));
}

/** @type {(cards: Cards, wild: number | null) => number} */
export function tierOfBomb(cards, wild) {
  if (cards.some(({ value }) => value !== cards[0].value)) return Tier.SOFT;
  return cards[0].value === wild ? Tier.ALL_WILD : Tier.NATURAL;
}

/**
 * The highest reading of each type, strongest first. A lower one of the same type would beat nothing more.
 * @type {(cards: Cards, wild: number | null) => Made[]}
 */
export function readingsOf(cards, wild) {
  const naturals = cards.filter(({ value }) => value !== wild);
  const standIns = naturals.length ? choices(cards.length - naturals.length) : [cards];
  return standIns
    .flatMap((others) => {
      const shape = [...naturals, ...others];
      const isTooMany = others.some((one) => shape.filter(({ value }) => value === one.value).length > 4);
      return (!isTooMany && classify(shape)) || [];
    })
    .sort(
      (a, b) =>
        Number(isExplosive(b.kind)) - Number(isExplosive(a.kind)) || b.rank - a.rank || a.kind - b.kind,
    )
    .filter(({ kind }, place, all) => all.findIndex((each) => each.kind === kind) === place)
    .map((made) => (made.kind === Kind.BOMB ? { ...made, tier: tierOfBomb(cards, wild) } : made));
}
