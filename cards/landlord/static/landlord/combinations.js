// The five types that the classic game adds: planes, and fours with extra cards.
// The server decides; a test holds this module against cards/landlord/combinations.py.

import * as endgame from "../doudizhu/combinations.js";

const { ACE, BIG_JOKER, Kind, SMALL_JOKER, tally } = endgame;
const LARGEST_HAND = 20;

// How many cards each value of the body has, and how many extra cards of what width go with each.
const SHAPES = [
  { kind: Kind.PLANE, width: 3, extras: 0, extraWidth: 1 },
  { kind: Kind.PLANE_WITH_SINGLES, width: 3, extras: 1, extraWidth: 1 },
  { kind: Kind.PLANE_WITH_PAIRS, width: 3, extras: 1, extraWidth: 2 },
  { kind: Kind.FOUR_WITH_SINGLES, width: 4, extras: 2, extraWidth: 1 },
  { kind: Kind.FOUR_WITH_PAIRS, width: 4, extras: 2, extraWidth: 2 },
];

/** Whether the counted cards hold a play of this type and length with its body's top at `rank`. */
function holds(counts, rank, { kind, length }) {
  const { width, extras, extraWidth } = SHAPES.find((shape) => shape.kind === kind);
  const links = length / (width + extras * extraWidth);
  const fits = width === 4 ? links === 1 : Number.isInteger(links) && links >= 2 && rank <= ACE;
  const body = Array.from({ length: links }, (_, below) => rank - below);
  if (!fits || !body.every((value) => counts.get(value) >= width)) return false;
  // A third card next to the body would lengthen the plane.
  const isNeighbour = (value) => value === rank - links || value === Math.min(rank + 1, ACE);
  let spare = extraWidth === 1 && counts.has(SMALL_JOKER) && counts.has(BIG_JOKER) ? -1 : 0;
  for (const [value, count] of counts) {
    if (body.includes(value)) continue;
    spare += extraWidth === 2 ? Number(count >= 2) : Math.min(count, isNeighbour(value) ? 2 : 3);
  }
  return spare >= links * extras;
}

/** What the cards make, as { kind, rank, length }, or null if they are no play. */
export function classify(cards) {
  const { length } = cards;
  const counts = tally(cards);
  const candidates = SHAPES.flatMap(({ kind }) => [...counts.keys()].map((rank) => ({ kind, rank, length })));
  const isMade = (made) => length <= LARGEST_HAND && holds(counts, made.rank, made);
  return endgame.classify(cards, true) ?? candidates.find(isMade) ?? null;
}

export function canBeat(hand, table) {
  return endgame.canBeat(hand, table, table.kind >= Kind.PLANE ? holds : undefined);
}
