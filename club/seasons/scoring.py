"""How evenings add up. Points are whole thousandths here, so that equal totals are exactly equal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

THOUSANDTHS = 1000


class Row(NamedTuple):
    player: int
    rank: int
    total: int
    points: dict[int, int]
    """By evening, for each that they played and that counts."""
    dropped: frozenset[int]
    """The evenings that are not among their best."""


def table(points: Mapping[int, dict[int, int]], best_of: int) -> list[Row]:
    """From each player's points by evening. Best first; equals share a rank and keep their order."""
    rows = []
    for player, earned in points.items():
        best_first = sorted(earned, key=earned.__getitem__, reverse=True)
        dropped = frozenset(best_first[best_of:] if best_of else ())
        rows.append(Row(player, 0, total(list(earned.values()), best_of), earned, dropped))
    first_with: dict[int, int] = {}
    return [
        row._replace(rank=first_with.setdefault(row.total, place))
        for place, row in enumerate(sorted(rows, key=lambda row: -row.total), 1)
    ]


def total(points: Sequence[int], best_of: int) -> int:
    return sum(sorted(points, reverse=True)[: best_of or None])


def as_number(thousandths: int) -> int | float:
    """Whole points are written without a fraction."""
    return thousandths / THOUSANDTHS if thousandths % THOUSANDTHS else thousandths // THOUSANDTHS
