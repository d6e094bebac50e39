// The five types that the classic game adds: planes, and fours with extra cards.
// The server decides; a test holds this module against cards/landlord/combinations.py.

import { ACE, BIG_JOKER, SMALL_JOKER } from "../cards/cards.js";
import { classify as classifyEndgame, Kind, LARGEST_HAND, tally } from "../doudizhu/combinations.js";

/** @import { Cards, Counts, Made } from "../doudizhu/combinations.js" */

// How many cards each value of the body has, and how many extra cards of what width go with each.
const SHAPES = [
  { kind: Kind.PLANE, width: 3, extras: 0, extraWidth: 1 },
  { kind: Kind.PLANE_WITH_SINGLES, width: 3, extras: 1, extraWidth: 1 },
  { kind: Kind.PLANE_WITH_PAIRS, width: 3, extras: 1, extraWidth: 2 },
  { kind: Kind.FOUR_WITH_SINGLES, width: 4, extras: 2, extraWidth: 1 },
  { kind: Kind.FOUR_WITH_PAIRS, width: 4, extras: 2, extraWidth: 2 },
];

/**
 * Whether the counted cards are of this shape, with the body's top at `rank`.
 * @type {(counts: Counts, shape: (typeof SHAPES)[number], made: Made) => boolean}
 */
function holds(counts, { width, extras, extraWidth }, { rank, length }) {
  const links = length / (width + extras * extraWidth);
  const fits = width === 4 ? links === 1 : Number.isInteger(links) && links >= 2 && rank <= ACE;
  const body = Array.from({ length: links }, (_, below) => rank - below);
  if (!fits || !body.every((value) => counts.get(value) >= width)) return false;
  // A third card next to the body would lengthen the plane.
  const isNeighbour = (/** @type {number} */ value) =>
    value === rank - links || value === Math.min(rank + 1, ACE);
  let spare = extraWidth === 1 && counts.has(SMALL_JOKER) && counts.has(BIG_JOKER) ? -1 : 0;
  for (const [value, count] of counts) {
    if (body.includes(value)) continue;
    spare += extraWidth === 2 ? Number(count >= 2) : Math.min(count, isNeighbour(value) ? 2 : 3);
  }
  return spare >= links * extras;
}

/** @type {(cards: Cards) => Made | null} */
export function classify(cards) {
  const { length } = cards;
  const counts = tally(cards);
  const found = SHAPES.flatMap((shape) =>
    [...counts.keys()]
      .map((rank) => ({ kind: shape.kind, rank, length }))
      .filter((made) => holds(counts, shape, made)),
  );
  return classifyEndgame(cards, true) ?? (length <= LARGEST_HAND && found.length ? found[0] : null);
}
