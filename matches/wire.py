"""Records as REST and downloads spell them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from accounts.models import User
from gamehall.fields import Wire
from matches.models import Career, Match, Player


class MatchPlayer(Wire, frozen=True):
    seat: str
    """The public id by which a replay names this player."""
    username: str
    name: str
    is_bot: bool
    team: int | None
    won: bool
    left: bool
    stats: dict[str, int]
    rating: int | None
    rating_change: int | None


class MatchRound(Wire, frozen=True):
    round_number: int
    winner_team_id: int | None
    started_at: datetime
    ended_at: datetime
    reason: str


class MatchRecord(Wire, frozen=True):
    id: str
    game_id: str
    room_name: str
    started_at: datetime
    ended_at: datetime | None
    outcome: Match.Outcome
    reason: str | None
    winner_team_id: int | None
    rated: bool
    has_replay: bool
    players: list[MatchPlayer]
    rounds: list[MatchRound]


class MatchList(Wire, frozen=True):
    matches: list[MatchRecord]
    page: int
    page_count: int


class Step(Wire, frozen=True):
    at: int
    """Unix milliseconds."""
    kind: str
    seat: str | None
    text: str | None
    frame: Any
    """The table after this step, as its game draws it, with every hand open. Null for chat and watchers."""


class Replay(MatchRecord, frozen=True):
    steps: list[Step]


class Mark(Wire, frozen=True):
    step: int
    text: str


class Marks(Wire, frozen=True):
    marks: list[Mark]


class Totals(Wire, frozen=True):
    played: int
    won: int
    rating: int
    deviation: int
    rated_played: int
    provisional: bool
    stats: dict[str, int]


class Profile(Wire, frozen=True):
    username: str
    name: str
    is_guest: bool
    joined_at: datetime
    games: dict[str, Totals]


class RankedPlayer(Totals, frozen=True):
    rank: int
    username: str
    name: str


class Leaderboard(Wire, frozen=True):
    game_id: str
    players: list[RankedPlayer]
    page: int
    page_count: int


def record(match: Match) -> MatchRecord:
    """The match must have been read with `history.with_details`."""
    return MatchRecord(
        id=match.id,
        game_id=match.game_id,
        room_name=match.room.name,
        started_at=match.started_at,
        ended_at=match.ended_at,
        outcome=Match.Outcome(match.outcome),
        reason=match.reason or None,
        winner_team_id=match.winner_team,
        rated=match.is_rated,
        has_replay=match.has_replay,
        players=[_player(player) for player in match.players.all()],
        rounds=[
            MatchRound(each.number, each.winner_team, each.started_at, each.ended_at, each.reason)
            for each in match.rounds.all()
        ],
    )


def totals(career: Career) -> Totals:
    return Totals(
        played=career.played,
        won=career.won,
        rating=round(career.rating),
        deviation=round(career.deviation),
        rated_played=career.rated,
        provisional=career.is_provisional,
        stats=career.stats,
    )


def profile(user: User, careers: Iterable[Career]) -> Profile:
    games = {career.game_id: totals(career) for career in careers}
    return Profile(user.username, user.name, user.is_guest, user.date_joined, games)


def _player(player: Player) -> MatchPlayer:
    return MatchPlayer(
        seat=player.seat,
        username=player.username,
        name=player.name,
        is_bot=player.is_bot,
        team=player.team,
        won=player.won,
        left=player.left,
        stats=player.stats,
        rating=player.rating,
        rating_change=player.rating_change,
    )
