"""A season's table, chart and evenings as its page shows them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.formats import get_format
from django.utils.safestring import SafeString

from club.seasons import scoring
from club.seasons.models import Evening
from club.seasons.record import Record
from matches.charts import Axis

LEADERS_IN_THE_CHART = 5
CHAMPIONS_NAMED = 3
STILL_EXPECTED = timedelta(hours=3)
"""For this long after its start, an evening whose party has not been opened is still the next one."""


class ShownRow(NamedTuple):
    rank: int
    name: str
    is_own: bool
    total: str
    cells: SafeString
    """The latest evening first."""


class Line(NamedTuple):
    name: str
    is_own: bool
    total: str
    points: str
    end_y: float


class Chart(NamedTuple):
    axis: Axis
    lines: list[Line]


class PastEvening(NamedTuple):
    evening: Evening
    players: int
    champions: list[str]
    more_champions: int


def rows(read: Record, wanted: Sequence[scoring.Row], user_id: int | None) -> list[ShownRow]:
    """The cells are joined here, because a template takes half a second over ten thousand of them."""
    columns = [each.pk for each in reversed(read.counted)]
    text = {points: number(points) for points in {each for row in wanted for each in row.points.values()}}

    def cell(row: scoring.Row, evening: int) -> str:
        if evening not in row.points:
            return "<td></td>"
        points = text[row.points[evening]]
        return f"<td><s>{points}</s></td>" if evening in row.dropped else f"<td>{points}</td>"

    return [
        ShownRow(
            row.rank,
            read.names[row.player],
            _is_own(read, row, user_id),
            number(row.total),
            SafeString("".join([cell(row, evening) for evening in columns])),
        )
        for row in wanted
    ]


def chart(read: Record, user_id: int | None) -> Chart | None:
    """The totals of the leaders and of the reader, evening by evening."""
    if len(read.counted) < 2:
        return None
    leaders, others = read.table[:LEADERS_IN_THE_CHART], read.table[LEADERS_IN_THE_CHART:]
    axis = Axis.around(0, -(-leaders[0].total // scoring.THOUSANDTHS))

    def line(row: scoring.Row) -> Line:
        earned = [row.points.get(each.pk, 0) for each in read.counted]
        totals = [scoring.total(earned[:count], read.season.best_of) for count in range(len(earned) + 1)]
        heights = [axis.y(total / scoring.THOUSANDTHS) for total in totals]
        points = " ".join(f"{100 * at / len(earned):.2f},{y}" for at, y in enumerate(heights))
        return Line(
            read.names[row.player], _is_own(read, row, user_id), number(row.total), points, heights[-1]
        )

    return Chart(
        axis, [line(row) for row in leaders + [row for row in others if _is_own(read, row, user_id)]]
    )


def coming(evenings: Sequence[Evening]) -> list[Evening]:
    since = timezone.now() - STILL_EXPECTED
    return [each for each in evenings if each.state == "planned" and each.starts_at > since]


def past(read: Record) -> list[PastEvening]:
    """The latest first."""
    ahead, shown = set(coming(read.evenings)), []
    for evening in reversed(read.evenings):
        if evening not in ahead and evening.state != "running":
            names = [read.names[player] for player in read.champions.get(evening.pk, ())]
            players = len(read.points.get(evening.pk, ()))
            shown.append(PastEvening(evening, players, names[:CHAMPIONS_NAMED], len(names[CHAMPIONS_NAMED:])))
    return shown


def number(thousandths: int) -> str:
    return str(scoring.as_number(thousandths)).replace(".", get_format("DECIMAL_SEPARATOR"))


def _is_own(read: Record, row: scoring.Row, user_id: int | None) -> bool:
    return user_id is not None and read.people[row.player].user_id == user_id
