"""Seat one round: how many tables, who has a bye, and who sits with whom."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from club.parties.rules import grouping
from club.parties.rules.parts import Part, tablemates

PAIRS_WEIGHED_FOR_BYES = 8000
"""Each choice of byes needs a seating of its own. This allows every choice in a party of up to 19."""

Meetings = Mapping[tuple[int, int], int]


class Seating(StrEnum):
    MIXED = "mixed"
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class Layout(NamedTuple):
    tables: list[list[int]]
    byes: list[int]


def table_sizes(players: int, most: int, fewest: int = 2) -> list[int]:
    """As few tables as seat ``most`` each, and even.

    Whoever would make one smaller than ``fewest`` is left out.
    """
    for seated in range(players, fewest - 1, -1):
        count = math.ceil(seated / most)
        size, larger = divmod(seated, count)
        if size >= fewest:
            return [size + 1] * larger + [size] * (count - larger)
    return []


def seat(
    players: Sequence[int],
    sizes: Sequence[int],
    seating: Seating,
    parts: Sequence[Part],
    points: Mapping[int, int],
    *,
    rng: Random,
) -> Layout:
    """Fill tables of these sizes. The leaders' table comes first, and each lists its best player first."""
    weighed = {each: points.get(each, 0) if seating is Seating.SWISS else 0 for each in players}
    met = Counter((one.member, other.member) for one, other in tablemates(parts))
    shuffled = rng.sample(players, len(players))
    choices = _choices_of_byes(shuffled, len(players) - sum(sizes), parts, weighed)
    tried: list[tuple[int, Layout]] = []
    for byes in islice(choices, max(1, PAIRS_WEIGHED_FOR_BYES // len(players) ** 2)):
        seated = sorted((each for each in shuffled if each not in byes), key=lambda each: -weighed[each])
        groups = grouping.cheapest(_costs(seated, met, weighed), sizes, rng)
        tables = [
            sorted((seated[index] for index in group), key=lambda each: -points.get(each, 0))
            for group in sorted(groups, key=min)
        ]
        rematches = sum(pair in met for table in tables for pair in combinations(table, 2))
        tried.append((rematches, Layout(tables, byes)))
        if not rematches:
            break
    return min(tried, key=lambda each: each[0])[1]


def _choices_of_byes(
    players: Sequence[int], count: int, parts: Sequence[Part], points: Mapping[int, int]
) -> Iterator[list[int]]:
    """Every way to give byes to those who have had the fewest, the preferred first.

    The lowest in the standings is preferred, and a latecomer comes last: they came to play.
    """
    had = Counter(part.member for part in parts if part.is_bye)
    has_taken_part = {part.member for part in parts}
    queue = sorted(players, key=lambda each: (had[each], each not in has_taken_part, points[each]))
    most = had[queue[count - 1]] if count else 0
    certain = [each for each in queue if had[each] < most]
    for others in combinations([each for each in queue if had[each] == most], count - len(certain)):
        yield [*certain, *others]


def _costs(players: Sequence[int], met: Meetings, points: Mapping[int, int]) -> list[list[int]]:
    """What it costs to seat each two together: for having met, then for how often, then for unlike points."""
    # Each weight outweighs all that a whole round can cost for the lesser reasons.
    pairs = len(players) ** 2
    meeting = pairs * (max(points.values(), default=0) ** 2 + 1)
    repeat = pairs * meeting * (max(met.values(), default=0) + 1)

    def cost(one: int, other: int) -> int:
        times = met.get((one, other), 0)
        return (repeat + times * meeting if times else 0) + (points[one] - points[other]) ** 2

    return [[cost(one, other) for other in players] for one in players]
