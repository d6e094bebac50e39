// Cards and moves as they are on the wire. Two decks hold equal cards, so a list of cards is never a set.

/**
 * @typedef {{ suit: number, value: number }} Card
 * @typedef {{ kind: string, cards?: Card[], [field: string]: any }} Move
 * @typedef {{ kind: string, seat: any, [field: string]: any }} GameEvent
 * @typedef {{ seat: string, cards: Card[], [field: string]: any }} Play
 * @typedef {{ hand: Card[], counts: Record<string, number>, [field: string]: any }} View
 */

export const [JACK, QUEEN, KING, ACE, TWO, SMALL_JOKER, BIG_JOKER, SUPER] = [11, 12, 13, 14, 15, 16, 17, 18];

/** @type {(one: Card, other: Card) => boolean} */
export const isSame = (one, other) => one.suit === other.suit && one.value === other.value;

/** @type {(one: Card, other: Card) => number} */
export const byValue = (one, other) => one.value - other.value || one.suit - other.suit;

/**
 * For each wanted card, an equal one from `held`, none of them twice. Those not held are left out.
 * @template {Card} Held
 * @param {Card[]} wanted
 * @param {Held[]} held
 */
export function pick(wanted, held) {
  const left = [...held];
  return wanted.flatMap((card) => {
    const place = left.findIndex((each) => isSame(each, card));
    return place < 0 ? [] : left.splice(place, 1);
  });
}

/** @type {(some: Card[], others: Card[]) => boolean} */
export const areSame = (some, others) =>
  some.length === others.length && pick(some, others).length === some.length;

/**
 * One stack for each value, in the order given.
 * @param {Card[]} cards
 */
export function stacksOf(cards) {
  const values = [...new Set(cards.map(({ value }) => value))];
  return values.map((value) => cards.filter((card) => card.value === value));
}
