// What cards are called.

import { gettext, interpolate, listOf, ngettext } from "../i18n.js";
import { describe } from "../table/plain_board.js";
import { ACE, BIG_JOKER, JACK, KING, QUEEN, SMALL_JOKER, SUPER, TWO } from "./cards.js";

/** @import { Card } from "./cards.js" */

/** @type {Record<number, string>} */
const INDEXES = { [JACK]: "J", [QUEEN]: "Q", [KING]: "K", [ACE]: "A", [TWO]: "2" };
/** @type {Record<number, string>} */
const NAMES = {
  [JACK]: gettext("Jack"),
  [QUEEN]: gettext("Queen"),
  [KING]: gettext("King"),
  [ACE]: gettext("Ace"),
  [SMALL_JOKER]: gettext("Small joker"),
  [BIG_JOKER]: gettext("Big joker"),
  [SUPER]: gettext("Super"),
};
const OF_SUIT = [
  gettext("%(rank)s of hearts"),
  gettext("%(rank)s of diamonds"),
  gettext("%(rank)s of clubs"),
  gettext("%(rank)s of spades"),
];

/**
 * What stands in a card's corner.
 * @param {number} value
 */
export const indexOf = (value) => INDEXES[value] ?? String(value);

/** @param {number} value */
export const valueName = (value) => NAMES[value] ?? indexOf(value);

/** @param {Card} card */
export const cardName = ({ suit, value }) =>
  value >= SMALL_JOKER ? valueName(value) : interpolate(OF_SUIT[suit], { rank: valueName(value) });

/** @param {Card[]} cards */
export const cardNames = (cards) => listOf(cards.map(cardName));

/** @param {number} count */
export const cardCount = (count) =>
  interpolate(ngettext("%(count)s card", "%(count)s cards", count), { count });

/**
 * A move or an event that the table does not know, in the plain board's words.
 * @type {(what: any, table: any) => string}
 */
export const plainWords = (what, table) => describe(what, table);
