// What cards and plays are called.

import { gettext, interpolate } from "../i18n.js";
import { classify } from "../landlord/combinations.js";
import { ACE, BIG_JOKER, JACK, KING, Kind, QUEEN, SMALL_JOKER, SUPER, TWO } from "./combinations.js";

const INDEXES = { [JACK]: "J", [QUEEN]: "Q", [KING]: "K", [ACE]: "A", [TWO]: "2" };
const SUITLESS = {
  [SMALL_JOKER]: gettext("Small joker"),
  [BIG_JOKER]: gettext("Big joker"),
  [SUPER]: gettext("Super"),
};
const SPOKEN = {
  [JACK]: gettext("Jack"),
  [QUEEN]: gettext("Queen"),
  [KING]: gettext("King"),
  [ACE]: gettext("Ace"),
};
const OF_SUIT = [
  gettext("%(rank)s of hearts"),
  gettext("%(rank)s of diamonds"),
  gettext("%(rank)s of clubs"),
  gettext("%(rank)s of spades"),
];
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

/** What stands in a card's corner. */
export function rankName(value) {
  return INDEXES[value] ?? String(value);
}

const spoken = (value) => SPOKEN[value] ?? rankName(value);

export function cardName({ suit, value }) {
  return SUITLESS[value] ?? interpolate(OF_SUIT[suit], { rank: spoken(value) });
}

/** The name of cards that make a play. */
export function playName(cards) {
  const { kind, rank } = classify(cards);
  const low = Math.min(...cards.map((card) => card.value));
  if (kind === Kind.SINGLE && rank in SUITLESS) return SUITLESS[rank];
  return interpolate(PLAYS[kind], { rank: spoken(rank), low: spoken(low) });
}
