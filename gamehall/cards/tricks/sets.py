"""Sets of cards as the bits of an integer, which a search can play with at speed.

``hand & HEARTS`` is the hearts in a hand, ``hand & ~HEARTS`` the rest, and ``hand.bit_count()`` its size. An
empty set is false, so ``hand & HEARTS or hand`` reads "a heart if there is one". A single card is a set of
one, and of two cards the higher face is the greater number, from the two up to the ace.
"""

from collections.abc import Iterable

from gamehall.cards.deck import ACE, THREE, TWO, Card, Hand, parse

Cards = int

_LOW_TO_HIGH = (TWO, *range(THREE, ACE + 1))
_BITS = {
    Card(suit, value): 1 << (4 * rank + suit) for rank, value in enumerate(_LOW_TO_HIGH) for suit in range(4)
}

CARD_OF = {bit: card for card, bit in _BITS.items()}
EVERY_CARD: Cards = sum(CARD_OF)
SUITS = HEARTS, DIAMONDS, CLUBS, SPADES = tuple(
    sum(bit for card, bit in _BITS.items() if card.suit == suit) for suit in range(4)
)
SUIT_OF = {bit: SUITS[card.suit] for bit, card in CARD_OF.items()}
ABOVE = {bit: suit & -(bit << 1) for bit, suit in SUIT_OF.items()}
"""The higher cards of each card's suit."""


def cards(names: str) -> Cards:
    """As in ``cards("Q♠ K♠")`` or ``cards("QS KS")``."""
    return set_of(parse(names))


def set_of(hand: Iterable[Card]) -> Cards:
    return sum([_BITS[card] for card in hand])


def hand_of(held: Cards) -> Hand:
    """As it is held: suit by suit with the colours alternating, and each suit from low to high."""
    return tuple([CARD_OF[card] for suit in (CLUBS, DIAMONDS, SPADES, HEARTS) for card in each(held & suit)])


def each(held: Cards) -> list[Cards]:
    """The single cards, lowest first."""
    singles = []
    while held:
        singles.append(card := held & -held)
        held ^= card
    return singles


def lowest(held: Cards) -> Cards:
    return held & -held


def highest(held: Cards) -> Cards:
    return 1 << held.bit_length() >> 1
