"""The 55 cards of the endgame edition."""

from collections.abc import Iterable

import msgspec

THREE, ACE, TWO, SMALL_JOKER, BIG_JOKER, SUPER = 3, 14, 15, 16, 17, 18
JOKER_SUIT, SUPER_SUIT = 4, 5
LARGEST_HAND = 20


class Card(msgspec.Struct, frozen=True, order=True):
    suit: int
    value: int


DECK = (
    *(Card(suit, value) for value in range(THREE, TWO + 1) for suit in range(4)),
    Card(JOKER_SUIT, SMALL_JOKER),
    Card(JOKER_SUIT, BIG_JOKER),
    Card(SUPER_SUIT, SUPER),
)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Lowest value first, as a hand is held."""
    return tuple(sorted(cards, key=lambda card: (card.value, card.suit)))
