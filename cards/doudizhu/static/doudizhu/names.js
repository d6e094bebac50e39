// What Dou Dizhu's plays are called.

import { SMALL_JOKER } from "../cards/cards.js";
import { valueName } from "../cards/names.js";
import { gettext, interpolate } from "../i18n.js";
import { classify, Kind, Tier } from "./combinations.js";

/**
 * @import { Card } from "../cards/cards.js"
 * @import { Made } from "./combinations.js"
 */

/** @type {Record<number, string>} */
const PLAYS = {
  [Kind.SINGLE]: gettext("Single %(rank)s"),
  [Kind.PAIR]: gettext("Pair of %(rank)ss"),
  [Kind.TRIO]: gettext("Trio of %(rank)ss"),
  [Kind.TRIO_WITH_SINGLE]: gettext("Trio of %(rank)ss with a single"),
  [Kind.TRIO_WITH_PAIR]: gettext("Trio of %(rank)ss with a pair"),
  [Kind.STRAIGHT]: gettext("Straight, %(low)s to %(rank)s"),
  [Kind.PAIR_RUN]: gettext("Run of pairs, %(low)s to %(rank)s"),
  [Kind.BOMB]: gettext("Bomb of %(rank)ss"),
  [Kind.ROCKET]: gettext("Rocket"),
  [Kind.PLANE]: gettext("Plane up to %(rank)s"),
  [Kind.PLANE_WITH_SINGLES]: gettext("Plane up to %(rank)s with singles"),
  [Kind.PLANE_WITH_PAIRS]: gettext("Plane up to %(rank)s with pairs"),
  [Kind.FOUR_WITH_SINGLES]: gettext("Four %(rank)ss with two singles"),
  [Kind.FOUR_WITH_PAIRS]: gettext("Four %(rank)ss with two pairs"),
};

/** @param {Made} made */
export function combinationName({ kind, rank, length, tier }) {
  if (kind === Kind.SINGLE && rank >= SMALL_JOKER) return valueName(rank);
  if (tier === Tier.ALL_WILD) return gettext("Bomb of four wild cards");
  const low = rank + 1 - (kind === Kind.PAIR_RUN ? length / 2 : length);
  const name = tier === Tier.SOFT ? gettext("Soft bomb of %(rank)ss") : PLAYS[kind];
  return interpolate(name, { rank: valueName(rank), low: valueName(low) });
}

/** @param {Card[]} cards They must make a play of the endgame edition. */
export const playName = (cards) => combinationName(/** @type {Made} */ (classify(cards, true)));
