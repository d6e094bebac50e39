"""Which cards make a play, and which play beats which. Suits never matter, so all of it works on values."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache

import msgspec

from gamehall.cards import ACE, BIG_JOKER, SMALL_JOKER

Values = tuple[int, ...]

LARGEST_HAND = 20


class Kind(IntEnum):
    SINGLE = 1
    PAIR = 2
    TRIO = 3
    TRIO_WITH_SINGLE = 4
    TRIO_WITH_PAIR = 5
    STRAIGHT = 6
    PAIR_RUN = 7
    BOMB = 8
    ROCKET = 9
    # The classic game alone has the rest: see cards.landlord.combinations.
    PLANE = 10
    PLANE_WITH_SINGLES = 11
    PLANE_WITH_PAIRS = 12
    FOUR_WITH_SINGLES = 13
    FOUR_WITH_PAIRS = 14


class Tier(IntEnum):
    """With wild cards, a bomb of a higher tier beats any of a lower one."""

    SOFT = -1
    NATURAL = 0
    ALL_WILD = 1


class Combination(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    kind: Kind
    rank: int  # the value that decides: that of the trio, or the highest of a run
    length: int  # in cards
    tier: Tier = Tier.NATURAL

    @property
    def is_bomb(self) -> bool:
        """The rocket is the highest bomb."""
        return self.kind in (Kind.BOMB, Kind.ROCKET)


ROCKET = (SMALL_JOKER, BIG_JOKER)
ONLY_WITH_TRIOS = (Kind.TRIO, Kind.TRIO_WITH_PAIR)
# By how many cards of each value there are, most first.
SETS: dict[tuple[int, ...], Kind] = {
    (1,): Kind.SINGLE,
    (2,): Kind.PAIR,
    (3,): Kind.TRIO,
    (3, 1): Kind.TRIO_WITH_SINGLE,
    (3, 2): Kind.TRIO_WITH_PAIR,
    (4,): Kind.BOMB,
}
# The cards of each value, and the fewest values.
RUNS = {Kind.STRAIGHT: (1, 5), Kind.PAIR_RUN: (2, 3)}


def classify(values: Iterable[int], trios: bool) -> Combination | None:
    """What the values make, in whatever order they come, or None if they are no play."""
    return _classify(tuple(sorted(values)), trios)


@lru_cache(1024)
def _classify(values: Values, trios: bool) -> Combination | None:
    counts, length = Counter(values), len(values)
    if values == ROCKET:
        return Combination(Kind.ROCKET, BIG_JOKER, length)
    shape = tuple(sorted(counts.values(), reverse=True))
    if kind := SETS.get(shape):
        allowed = trios or kind not in ONLY_WITH_TRIOS
        return Combination(kind, max(counts, key=counts.__getitem__), length) if allowed else None
    for kind, (width, fewest) in RUNS.items():
        if set(shape) == {width} and len(shape) >= fewest and length <= LARGEST_HAND:
            top = max(counts)
            if top <= ACE and top - min(counts) + 1 == len(shape):
                return Combination(kind, top, length)
    return None


def beats(play: Combination, table: Combination) -> bool:
    if play.kind == table.kind:
        return play.length == table.length and (play.tier, play.rank) > (table.tier, table.rank)
    return play.is_bomb and table.kind != Kind.ROCKET


def plays(values: Iterable[int], to_beat: Combination | None, trios: bool) -> Iterator[Values]:
    """Every distinct legal play of a hand, each in rising order. A pass is not among them."""
    return (play for play, made in combinations_in(values, trios) if to_beat is None or beats(made, to_beat))


def combinations_in(values: Iterable[int], trios: bool) -> Iterator[tuple[Values, Combination]]:
    """Every distinct play that a hand could lead, with what it makes."""
    counts = Counter(sorted(values))
    for shape, kind in SETS.items():
        if trios or kind not in ONLY_WITH_TRIOS:
            for rank, play in _sets(counts, *shape):
                yield play, Combination(kind, rank, len(play))
    for kind, (width, fewest) in RUNS.items():
        for play in runs(counts, width, fewest):
            yield play, Combination(kind, play[-1], len(play))
    if all(joker in counts for joker in ROCKET):
        yield ROCKET, Combination(Kind.ROCKET, BIG_JOKER, len(ROCKET))


def _sets(counts: Counter[int], size: int, carried: int = 0) -> Iterator[tuple[int, Values]]:
    for rank, held in counts.items():
        if held >= size and not carried:
            yield rank, (rank,) * size
        elif held >= size:
            for other, spare in counts.items():
                if other != rank and spare >= carried:
                    yield rank, tuple(sorted((rank,) * size + (other,) * carried))


def runs(counts: Counter[int], width: int, fewest: int) -> Iterator[Values]:
    for low in counts:
        run: Values = ()
        for value in range(low, ACE + 1):
            if counts[value] < width or len(run) + width > LARGEST_HAND:
                break
            run += (value,) * width
            if len(run) >= fewest * width:
                yield run
