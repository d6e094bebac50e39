"""Score a duplicate round, in which every table is dealt the same cards in the same seats.

- A deal is worth 1 for each other holder of that seat who scored worse and ½ for a tie, over their number.
- A table is left out of the deals that it did not finish, and a deal counts only if two tables did.
- A seat's points are the mean over its counted deals. With none it gets ½ if it finished a deal, and else 0.
- A bye earns ½, and whoever forfeits earns 0.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from club.parties.rules.parts import Part
from club.parties.rules.points import Exact

HALF = Fraction(1, 2)

Sheet = Sequence[Sequence[int]]
"""One table's finished deals, each with every seat's score in seating order."""


class Holding(NamedTuple):
    """How one table did with one seat's cards."""

    scores: list[int]
    shares: list[Fraction | None]
    """For each of those deals, from 0 to 1. None if no other table finished it."""

    @property
    def points(self) -> Exact:
        counted = [share for share in self.shares if share is not None]
        if not counted:
            return HALF if self.scores else 0
        return sum(counted, Fraction()) / len(counted)


def deals_in(options: Mapping[str, Any]) -> int:
    """A duplicate round never plays to a game's usual end."""
    return int(options.get("deals") or 1)


def compare(sheets: Sequence[Sheet], *, lowest_wins: bool) -> list[list[Holding]]:
    """By seat, and then by table. It is empty if no table finished a deal."""
    seats = max((len(sheet[0]) for sheet in sheets if sheet), default=0)
    return [
        _compare_seat([[deal[seat] for deal in sheet] for sheet in sheets], lowest_wins)
        for seat in range(seats)
    ]


def credited(parts: Sequence[Part], holdings: Sequence[Sequence[Holding]]) -> list[Part]:
    """A finished round's parts, which are in seating order, each with its share."""
    seats = defaultdict[int, Iterator[int]](count)

    def share(part: Part) -> Exact:
        if part.table is None:
            return 0 if part.forfeited else HALF
        seat = next(seats[part.table])
        return holdings[seat][part.table - 1].points if part.played and holdings else 0

    return [part._replace(share=share(part)) for part in parts]


def concealed(part: Part) -> Part:
    """While the round runs, a table's result would tell the other tables about their cards."""
    return part._replace(won=False, score=0, side="", rank=0, share=0)


def _compare_seat(tables: list[list[int]], lowest_wins: bool) -> list[Holding]:
    by_deal = defaultdict(list)
    for scores in tables:
        for deal, score in enumerate(scores):
            by_deal[deal].append(score)
    for field in by_deal.values():
        field.sort()

    def share(deal: int, score: int) -> Fraction | None:
        field = by_deal[deal]
        if len(field) == 1:
            return None
        # Each lower score is counted twice here, and each other equal one once.
        halves = bisect_left(field, score) + bisect_right(field, score) - 1
        for_the_higher = Fraction(halves, 2 * (len(field) - 1))
        return 1 - for_the_higher if lowest_wins else for_the_higher

    return [Holding(scores, [share(*each) for each in enumerate(scores)]) for scores in tables]
