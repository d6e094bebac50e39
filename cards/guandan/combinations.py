"""Which cards make a play, how it may be read, and which play beats which."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec import field

from cards.guandan.cards import HEARTS, SUITS, VALUES, natural, power, wild_card
from gamehall import Wire
from gamehall.cards import ACE, BIG_JOKER, SMALL_JOKER, Card, Hand, PlayCards
from gamehall.cards.climbing import Holding, Shape, run_shapes


class Type(StrEnum):
    """The types of play."""

    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    FULL_HOUSE = "fullHouse"
    STRAIGHT = "straight"
    TUBE = "tube"
    PLATE = "plate"
    BOMB = "bomb"
    STRAIGHT_FLUSH = "straightFlush"
    JOKER_BOMB = "jokerBomb"


class Reading(Wire, frozen=True):
    """What some cards are played as."""

    type: Type
    """The type of the play."""
    rank: int
    """The value that decides: a full house's triple, or a run's top card."""


class PlayAs(PlayCards, frozen=True, omit_defaults=True):
    """Lay down cards."""

    reading: Reading | None = field(default=None, name="as")
    """What they are played as. Without it, the strongest reading that may be played is taken."""


class Combination(NamedTuple):
    reading: Reading
    cards: Hand
    """In the order of the values that they stand for."""


BOMBS = (Type.BOMB, Type.STRAIGHT_FLUSH, Type.JOKER_BOMB)
RUN_ORDER = (ACE, *VALUES)
RUNS = {
    Type.STRAIGHT: run_shapes(RUN_ORDER, 5),
    Type.TUBE: run_shapes(RUN_ORDER, 3, width=2),
    Type.PLATE: run_shapes(RUN_ORDER, 2, width=3),
}
JOKER_VALUES = (SMALL_JOKER, BIG_JOKER)
TIER = 20
"""Bombs rise in tiers of this height, two for each card. A straight flush lies between 5 cards and 6."""
STRAIGHT_FLUSH_TIER, JOKER_TIER = 11, 22

# A full house's shape is only its triple here, since the hand decides which pair goes with it.
_SHAPES: list[tuple[Reading, Shape]] = [
    *((Reading(Type.SINGLE, value), (value,)) for value in VALUES + JOKER_VALUES),
    *((Reading(Type.PAIR, value), (value,) * 2) for value in VALUES + JOKER_VALUES),
    *((Reading(kind, value), (value,) * 3) for kind in (Type.TRIPLE, Type.FULL_HOUSE) for value in VALUES),
    *((Reading(kind, shape[-1]), shape) for kind, shapes in RUNS.items() for shape in shapes),
    *((Reading(Type.BOMB, value), (value,) * size) for size in range(4, 11) for value in VALUES),
    *((Reading(Type.STRAIGHT_FLUSH, shape[-1]), shape) for shape in RUNS[Type.STRAIGHT]),
    (Reading(Type.JOKER_BOMB, BIG_JOKER), JOKER_VALUES * 2),
]


def height(reading: Reading, size: int, level: int) -> int:
    """Of two plays of one type, or of two bombs, the higher beats the lower."""
    match reading.type:
        case Type.BOMB:
            return 2 * size * TIER + power(reading.rank, level)
        case Type.STRAIGHT_FLUSH:
            return STRAIGHT_FLUSH_TIER * TIER + natural(reading.rank)
        case Type.JOKER_BOMB:
            return JOKER_TIER * TIER
    return natural(reading.rank) if reading.type in RUNS else power(reading.rank, level)


def beats(reading: Reading, size: int, table: Combination, level: int) -> bool:
    """Every bomb is higher than every other play, so types need only match among those."""
    may_answer = reading.type in BOMBS or reading.type == table.reading.type
    return may_answer and height(reading, size, level) > height(table.reading, len(table.cards), level)


def plays(hand: Hand, level: int, to_beat: Combination | None = None) -> Iterator[Combination]:
    """One play for each type, rank and size that is open to a hand. Earlier cards of it are used first."""
    holding = _holding(hand, level)
    for reading, shape in _SHAPES:
        is_high_enough = to_beat is None or beats(reading, len(shape), to_beat, level)
        if is_high_enough and (cards := _make(holding, reading, shape, level)):
            yield Combination(reading, cards)


def readings(cards: Hand, level: int) -> list[Combination]:
    """All that these very cards can be played as: bombs first, a plate before a tube, and then by rank."""

    def strength(made: Combination) -> tuple[bool, int]:
        return made.reading.type != Type.TUBE, height(made.reading, len(cards), level)

    whole = (made for made in plays(cards, level) if len(made.cards) == len(cards))
    return sorted(whole, key=strength, reverse=True)


def _holding(cards: Iterable[Card], level: int) -> Holding:
    return Holding(cards, wild_card(level).__eq__)


def _make(holding: Holding, reading: Reading, shape: Shape, level: int) -> Hand | None:
    if (cards := holding.make(shape)) is None:
        return None
    match reading.type:
        case Type.SINGLE | Type.PAIR:  # wild cards with no other card are just level cards
            return cards if cards[0].value == reading.rank else None
        case Type.FULL_HOUSE:
            return _full_house(holding, shape, level)
        case Type.STRAIGHT:
            return _in_two_suits(holding, cards)
        case Type.STRAIGHT_FLUSH:
            return _straight_flush(holding, shape, level)
    return cards


def _full_house(holding: Holding, triple: Shape, level: int) -> Hand | None:
    """The triple with the pair that is missed least: a low one that breaks nothing and needs no wild card."""

    def loss(value: int) -> tuple[int, int]:
        held = len(holding.naturals.get(value, ()))
        return (held if held >= 2 else 10 - held), power(value, level)

    for value in sorted({*VALUES, *JOKER_VALUES} - {triple[0]}, key=loss):
        cards = holding.make((*triple, value, value))
        if cards and any(card.value != level for card in cards):
            return cards
    return None


def _in_two_suits(holding: Holding, straight: Hand) -> Hand | None:
    """Cards that are all printed in one suit are no plain straight, so one of them must be changed."""
    suit = straight[0].suit
    if any(card.suit != suit for card in straight):
        return straight
    for place, card in enumerate(straight):
        for other in () if card in holding.wilds else holding.naturals[card.value]:
            if other.suit != suit:
                return (*straight[:place], other, *straight[place + 1 :])
    return (holding.wilds[0], *straight[1:]) if holding.wilds and suit != HEARTS else None


def _straight_flush(holding: Holding, shape: Shape, level: int) -> Hand | None:
    held = [card for value in shape for card in holding.naturals.get(value, ())]
    by_suit = ([card for card in held if card.suit == suit] + holding.wilds for suit in SUITS)
    found = filter(None, (_holding(cards, level).make(shape) for cards in by_suit))
    return min(found, key=lambda cards: cards.count(wild_card(level)), default=None)
