"""The 55 cards of the endgame edition. The classic game leaves out the Super."""

from collections.abc import Iterable

from gamehall import cards
from gamehall.cards import Card, Hand

SUPER, SUPER_SUIT = 18, 5
LARGEST_HAND = 20

DECK = (*cards.DECK, *cards.JOKERS, Card(SUPER_SUIT, SUPER))


def in_order(held: Iterable[Card]) -> Hand:
    """Lowest value first, as a hand is held."""
    return tuple(sorted(held, key=lambda card: (card.value, card.suit)))
