"""Cards and decks. A value names a face, and each game has its own order of faces."""

from collections.abc import Iterable

from msgspec import Struct

THREE, JACK, QUEEN, KING, ACE, TWO, SMALL_JOKER, BIG_JOKER = 3, 11, 12, 13, 14, 15, 16, 17
JOKER_SUIT = 4
SUIT_SIGNS = "♥♦♣♠"
FACES = {value: str(value) for value in range(THREE, JACK)} | {
    JACK: "J",
    QUEEN: "Q",
    KING: "K",
    ACE: "A",
    TWO: "2",
}


class Card(Struct, frozen=True, order=True, gc=False):
    """A playing card."""

    suit: int
    """0 to 3 for hearts, diamonds, clubs and spades, 4 for a joker and 5 for the Super."""
    value: int
    """3 to 13 for 3 to K, 14 for A, 15 for 2, 16 and 17 for the jokers and 18 for the Super."""


Hand = tuple[Card, ...]

DECK = tuple(Card(suit, value) for value in FACES for suit in range(len(SUIT_SIGNS)))
"""The usual 52. Equal cards are simply equal, so two decks with their jokers are ``2 * (DECK + JOKERS)``."""
JOKERS = (Card(JOKER_SUIT, SMALL_JOKER), Card(JOKER_SUIT, BIG_JOKER))

NAMES = {card: FACES[card.value] + SUIT_SIGNS[card.suit] for card in DECK}
_BY_NAME = {name: card for card, name in NAMES.items()}
_SIGNS_FOR_LETTERS = str.maketrans("HDCS", SUIT_SIGNS)


def parse(names: str) -> Hand:
    """Cards from their names, as in ``"Q♠ 10♥"`` or ``"QS 10H"``."""
    try:
        return tuple(_BY_NAME[name] for name in names.upper().translate(_SIGNS_FOR_LETTERS).split())
    except KeyError as error:
        raise ValueError(f"{error} is not a card: write a face and a suit, as in Q♠ or 10H") from None


def holds(hand: Iterable[Card], cards: Iterable[Card]) -> bool:
    """Whether the hand has these cards, each as many times as it is named."""
    try:
        without(hand, cards)
    except ValueError:
        return False
    return True


def without(hand: Iterable[Card], cards: Iterable[Card]) -> Hand:
    """The hand, in its order, less one copy of each of these cards."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)
