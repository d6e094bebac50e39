"""The 108 cards, and how a deal's level orders them."""

from collections.abc import Iterable

from gamehall import cards
from gamehall.cards import ACE, THREE, TWO, Card, Hand

DECK = 2 * (cards.DECK + cards.JOKERS)
PLAYERS, HAND_SIZE = 4, 27
HEARTS, SUITS = 0, range(4)
VALUES = (TWO, *range(THREE, ACE + 1))
"""In their natural order, which is also the order of the levels."""
LEVEL_POWER = ACE + 1


def natural(value: int) -> int:
    """A value's place in a run: the two is 2."""
    return 2 if value == TWO else value


def power(value: int, level: int) -> int:
    """A value's place outside a run, where the level card lies between the ace and the jokers."""
    return LEVEL_POWER if value == level else natural(value)


def wild_card(level: int) -> Card:
    return Card(HEARTS, level)


def in_order(held: Iterable[Card], level: int) -> Hand:
    """Weakest first, as a hand is held."""
    return tuple(sorted(held, key=lambda card: (power(card.value, level), -card.suit)))


def partner_of(player: int) -> int:
    return (player + 2) % PLAYERS
