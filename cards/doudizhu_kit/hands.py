"""Hands prepared for searching: each knows its plays, what they leave, and how hard it is to get rid of."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cards.doudizhu_kit.combinations import Combination, Kind, Values
from gamehall.cards import THREE

BOMBS = 0  # the group of bombs and the rocket, which answer every other group too
TURN = 20  # the burden of a play that nothing speaks for; a rank takes its own value off that

# Cards are packed four bits a value. With the top bit of each four set, one subtraction tests whether a
# hand holds a play: a value that runs short borrows its top bit.
_TOP_BITS = sum(8 << shift for shift in range(0, 64, 4))


class Play(NamedTuple):
    packed: int
    group: int  # only plays of one group beat each other, by rank
    rank: int
    burden: int
    values: Values


class Hand:
    """Some cards. `Hands.unfold` fills in `leads` and what follows it, for the hands that a search visits."""

    __slots__ = ("answers", "burden", "leads", "number", "out", "packed", "plays", "size")

    def __init__(self, number: int, packed: int, size: int, plays: list[Play]) -> None:
        self.number = number
        self.size = size
        self.packed = packed
        self.plays = plays
        self.burden = 0  # of the best way to split the hand into plays
        self.leads: list[Step] = []  # the most promising first
        self.answers: dict[int, list[Step]] = {}  # the same by group
        self.out: Play | None = None  # the play that empties the hand


Step = tuple[int, int, Hand, Play]
"""A play's group and rank, the hand it leaves, and the play. A plain tuple unpacks fastest."""


def group_of(combination: Combination) -> int:
    return BOMBS if combination.is_bomb else combination.kind << 5 | combination.length


SINGLES = group_of(Combination(Kind.SINGLE, THREE, 1))


class Hands:
    """Makes each distinct hand once, so that all lines of play which reach it share the work."""

    def __init__(self, combinations_in: Callable[[Values], Iterable[tuple[Values, Combination]]]) -> None:
        self._combinations_in = combinations_in
        self._known = {0: Hand(0, 0, 0, [])}

    def __len__(self) -> int:
        return len(self._known)

    def of(self, values: Values) -> Hand:
        plays = [
            Play(_pack(play), group_of(made), made.rank, _burden(made), play)
            for play, made in self._combinations_in(values)
        ]
        return self._hand(_pack(values), len(values), plays)

    def unfold(self, hand: Hand) -> Hand:
        if not hand.leads:
            hand.leads = sorted(
                ((play.group, play.rank, self._without(hand, play), play) for play in hand.plays),
                key=lambda step: (step[2].burden, step[1]),
            )
            for step in hand.leads:
                hand.answers.setdefault(step[0], []).append(step)
            hand.out = next((play for play in hand.plays if play.packed == hand.packed), None)
        return hand

    def _without(self, hand: Hand, play: Play) -> Hand:
        return self._hand(hand.packed - play.packed, hand.size - len(play.values), hand.plays)

    def _hand(self, packed: int, size: int, plays_of_whole: list[Play]) -> Hand:
        if known := self._known.get(packed):
            return known
        guarded = packed | _TOP_BITS
        plays = [play for play in plays_of_whole if (guarded - play.packed) & _TOP_BITS == _TOP_BITS]
        hand = self._known[packed] = Hand(len(self._known), packed, size, plays)
        # Some play has to take the lowest card, so trying only those misses no split.
        lowest = 15 << ((packed & -packed).bit_length() - 1) // 4 * 4
        hand.burden = min(
            play.burden + self._without(hand, play).burden for play in plays if play.packed & lowest
        )
        return hand


def _pack(values: Iterable[int]) -> int:
    return sum(1 << 4 * (value - THREE) for value in values)


def _burden(made: Combination) -> int:
    if made.is_bomb:
        return -5  # it wins back the lead, which pays for another play
    return TURN if made.kind >= Kind.STRAIGHT else TURN - made.rank
