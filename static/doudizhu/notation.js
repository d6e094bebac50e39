// Cards as the solver's routes spell them, such as "3455KK". The server reads what people type.

import { BIG_JOKER, SMALL_JOKER, SUPER } from "./combinations.js";

export const LETTERS = "3456789TJQKA2BRS";
export const PASS = "pass";

const LOWEST = 3;
const OWN_SUITS = { [SMALL_JOKER]: 4, [BIG_JOKER]: 4, [SUPER]: 5 };

export const letterOf = ({ value }) => LETTERS[value - LOWEST];

export const write = (cards) => cards.map(letterOf).join("");

/** The cards of several hands. Suits never matter, so each value takes them in turn. */
export function dealOut(...hands) {
  const dealt = new Map();
  const card = (letter) => {
    const value = LETTERS.indexOf(letter) + LOWEST;
    const earlier = dealt.get(value) ?? 0;
    dealt.set(value, earlier + 1);
    return { suit: OWN_SUITS[value] ?? (value + earlier) % 4, value };
  };
  return hands.map((hand) => [...hand].map(card));
}

/** The cards of a hand that a move names; none for a pass. */
export function cardsFor(move, hand) {
  const left = [...hand];
  const take = (letter) => left.splice(left.map(letterOf).indexOf(letter), 1);
  return move === PASS ? [] : [...move].flatMap(take);
}
