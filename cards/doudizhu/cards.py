"""The 55 cards of the endgame edition. The classic game leaves out the Super."""

from collections.abc import Iterable

import msgspec

THREE, ACE, TWO, SMALL_JOKER, BIG_JOKER, SUPER = 3, 14, 15, 16, 17, 18
JOKER_SUIT, SUPER_SUIT = 4, 5
LARGEST_HAND = 20


class Card(msgspec.Struct, frozen=True, order=True, gc=False):
    """A playing card."""

    suit: int
    """0 to 3 for hearts, diamonds, clubs and spades, 4 for a joker and 5 for the Super."""
    value: int
    """3 to 13 for 3 to K, 14 for A, 15 for 2, 16 and 17 for the jokers and 18 for the Super."""


DECK = (
    *(Card(suit, value) for value in range(THREE, TWO + 1) for suit in range(4)),
    Card(JOKER_SUIT, SMALL_JOKER),
    Card(JOKER_SUIT, BIG_JOKER),
    Card(SUPER_SUIT, SUPER),
)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Lowest value first, as a hand is held."""
    return tuple(sorted(cards, key=lambda card: (card.value, card.suit)))
