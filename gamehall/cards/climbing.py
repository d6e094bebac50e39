"""What climbing games share: each play must beat the last, and wild cards may give it several readings.

A play's shape is the values that its cards stand for, such as (5, 5, 6, 6, 7, 7). A game lists its shapes,
and the functions here find those that a hand can make.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from gamehall.cards.deck import SMALL_JOKER, Card, Hand, holds
from gamehall.cards.moves import Pass
from gamehall.refusal import Refusal

Shape = tuple[int, ...]


class Named(Protocol):
    """A move's `as`. Each game has its own struct for it, since each names its types in its own way."""

    @property
    def type(self) -> object: ...
    @property
    def rank(self) -> int: ...


ReadingT = TypeVar("ReadingT", bound=Named)


def run_shapes(order: Sequence[int], length: int, width: int = 1) -> list[Shape]:
    """Every run of so many neighbours in this order, with each value ``width`` times. The lowest is first."""
    return [
        tuple(value for value in order[start : start + length] for _ in range(width))
        for start in range(len(order) - length + 1)
    ]


class Holding:
    """Some cards, sorted into wild and natural ones. A wild card stands for any value but a joker."""

    def __init__(self, cards: Iterable[Card], is_wild: Callable[[Card], bool]) -> None:
        self.wilds: list[Card] = []
        self.naturals: dict[int, list[Card]] = {}
        for card in cards:
            (self.wilds if is_wild(card) else self.naturals.setdefault(card.value, [])).append(card)

    def make(self, shape: Shape) -> Hand | None:
        """Cards for a shape, in its order and with as few wild cards as can be, or None if they fall short.

        Of one value, the cards that were given first are taken first. Some cards can be read as a shape
        when it is as long as they are and they make it.
        """
        taken = dict.fromkeys(shape, 0)
        cards, wilds = [], iter(self.wilds)
        for value in shape:
            naturals = self.naturals.get(value, ())
            if taken[value] < len(naturals):
                cards.append(naturals[taken[value]])
                taken[value] += 1
            elif value < SMALL_JOKER and (wild := next(wilds, None)):
                cards.append(wild)
            else:
                return None
        return tuple(cards)


def check_move(move: Pass | Hand, hand: Hand, leads: bool) -> None:
    """Refuse a leader's pass, and a play of no cards or of cards that are not in the hand."""
    if isinstance(move, Pass):
        if leads:
            raise Refusal("must_lead", "you lead, so you cannot pass")
    elif not move:
        raise Refusal("invalid_combination", "choose at least one card")
    elif not holds(hand, move):
        raise Refusal("cards_not_held", "you do not hold those cards")


def choose_reading(
    readings: Sequence[ReadingT], named: Named | None, why_too_low: Callable[[ReadingT], Refusal | None]
) -> ReadingT:
    """The reading that a move names, or else the strongest one that may be played.

    ``readings`` are all the ways to read the move's cards, strongest first. ``why_too_low`` gives None for
    one that beats the table.
    """
    if not readings:
        raise Refusal("invalid_combination", "those cards make no combination")
    meant = [each for each in readings if not named or (each.type, each.rank) == (named.type, named.rank)]
    if not meant:
        raise Refusal("invalid_combination", "those cards cannot be read in that way")
    refusals = []
    for reading in meant:
        if (refusal := why_too_low(reading)) is None:
            return reading
        refusals.append(refusal)
    raise refusals[0]
