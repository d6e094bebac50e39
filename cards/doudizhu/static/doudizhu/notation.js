// Cards as the solver's routes spell them, such as "3455KK".

import { BIG_JOKER, SMALL_JOKER, SUPER } from "../cards/cards.js";

/** @import { Card } from "../cards/cards.js" */

export const LETTERS = "3456789TJQKA2BRS";
export const PASS = "pass";

const LOWEST = 3;
/** @type {Record<string, string>} */
const RLCARD_JOKERS = { BJ: "B", RJ: "R" };
/** @type {Record<number, number>} */
const OWN_SUITS = { [SMALL_JOKER]: 4, [BIG_JOKER]: 4, [SUPER]: 5 };

/** @param {{ value: number }} card */
export const letterOf = ({ value }) => LETTERS[value - LOWEST];

/**
 * Lowest first, so that a joker never comes just before a jack.
 * @param {{ value: number }[]} cards
 */
export const write = (cards) =>
  [...cards]
    .sort((one, other) => one.value - other.value)
    .map(letterOf)
    .join("");

/**
 * The cards that can be made out in typed text. What is unknown or ambiguous, the server names when asked.
 * @type {(typed: string, spellings: Record<string, number>) => string}
 */
export function makeOut(typed, spellings) {
  const longestFirst = Object.keys(spellings).sort((one, other) => other.length - one.length);
  const card = new RegExp(longestFirst.join("|"), "g");
  const cardsIn = (/** @type {string} */ word) => {
    if (word in RLCARD_JOKERS) return [RLCARD_JOKERS[word]];
    return word.replace(/[BR]J|^SJ$|^PASS$/g, " ").match(card) ?? [];
  };
  const words = typed
    .normalize("NFKC")
    .toUpperCase()
    .split(/[^\p{L}\p{N}]+/u);
  return write(words.flatMap(cardsIn).map((spelling) => ({ value: spellings[spelling] })));
}

/**
 * The cards of several hands. Suits never matter, so each value takes them in turn.
 * @param {string[]} hands
 */
export function dealOut(...hands) {
  const dealt = new Map();
  const card = (/** @type {string} */ letter) => {
    const value = LETTERS.indexOf(letter) + LOWEST;
    const earlier = dealt.get(value) ?? 0;
    dealt.set(value, earlier + 1);
    return { suit: OWN_SUITS[value] ?? (value + earlier) % 4, value };
  };
  return hands.map((hand) => [...hand].map(card));
}

/**
 * The cards of a hand that a move names; none for a pass.
 * @type {(move: string, hand: Card[]) => Card[]}
 */
export function cardsFor(move, hand) {
  const left = [...hand];
  const take = (/** @type {string} */ letter) => left.splice(left.map(letterOf).indexOf(letter), 1);
  return move === PASS ? [] : [...move].flatMap(take);
}
