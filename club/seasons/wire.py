"""A season as clients read it."""

from datetime import datetime
from typing import Literal

from msgspec.structs import asdict

from club.seasons import lookup, models, record
from club.seasons.scoring import as_number
from gamehall.fields import Wire


class SeasonEvening(Wire, frozen=True):
    """One evening of a season."""

    evening_id: int
    """Names it to `move`, `cancel` and `count`."""
    starts_at: datetime
    """In UTC."""
    time_zone: str | None
    """The zone that it was planned in, if it was planned."""
    party_id: str | None
    """Its party, from when that is opened until it is pruned."""
    state: Literal["planned", "running", "over"]
    """`running` while its party is open."""
    counts: bool
    """Its points are in the standings."""
    champions: list[str]
    """The usernames of its winners, once it is over."""


class SeasonStanding(Wire, frozen=True):
    """One row of a season's table."""

    rank: int
    """From 1; equal points share one."""
    username: str
    """Who."""
    name: str
    """Their name at the table."""
    points: float
    """The sum of their party points on their `bestOf` best evenings, to three decimals."""
    evenings: int
    """How many of the evenings that count they have played."""
    evening_points: list[float | None]
    """For each of the season's `evenings`: their points, or null if they missed it or it does not count."""


class SeasonSummary(Wire, frozen=True):
    """A standing group whose evenings add up."""

    season_id: str
    """Stands for `{season}` in a route. `/seasons/{seasonId}` is its page."""
    season_name: str
    """What it is called."""
    organiser: str
    """The username of whoever runs it. Empty if their account is gone and nobody took over."""
    best_of: int
    """How many of each player's best evenings count, or 0 for all."""
    is_locked: bool
    """It has a password."""
    is_closed: bool
    """It is over, and its table is final."""


class Season(SeasonSummary, frozen=True):
    """A season, with its evenings and its table."""

    is_following: bool
    """The caller is reminded of its evenings."""
    evenings: list[SeasonEvening]
    """Earliest first."""
    standings: list[SeasonStanding]
    """Best first. A running evening counts as it goes."""


class SeasonList(Wire, frozen=True):
    """The seasons that the caller organises, follows or has come to."""

    seasons: list[SeasonSummary]
    """The newest first, and 100 at most."""


def summary(stored: models.Season) -> SeasonSummary:
    organiser = stored.organiser.username if stored.organiser else ""
    return SeasonSummary(
        stored.id, stored.name, organiser, stored.best_of, stored.is_locked, bool(stored.closed_at)
    )


def season(stored: models.Season, viewer: lookup.Viewer) -> Season:
    """It blocks."""
    read, own = record.read(stored), lookup.player(viewer, stored)
    keys = [each.pk for each in read.evenings]
    return Season(
        **asdict(summary(stored)),
        is_following=bool(own and own.follows),
        evenings=[
            SeasonEvening(
                each.pk,
                each.starts_at,
                each.time_zone or None,
                each.party_id,
                each.state,
                each.counts,
                [read.people[player].username for player in read.champions.get(each.pk, ())],
            )
            for each in read.evenings
        ],
        standings=[
            SeasonStanding(
                row.rank,
                read.people[row.player].username,
                read.people[row.player].name,
                as_number(row.total),
                len(row.points),
                [as_number(row.points[key]) if key in row.points else None for key in keys],
            )
            for row in read.table
        ],
    )
