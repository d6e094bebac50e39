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
    """Their username."""
    name: str
    """Their name at the table."""
    is_bot: bool
    """One of the server's own bots."""
    team: int | None
    """Their team, in a game that has teams."""
    won: bool
    """They won."""
    left: bool
    """They left, or stayed away, before their result was settled."""
    stats: dict[str, int]
    """The game's statistics, by name."""
    rating: int | None
    """Their rating after a rated match."""
    rating_change: int | None
    """How much a rated match moved it."""
    side: str | None
    """Those of one side won or lost together, such as `peasants`."""
    score: int
    """What the game paid them, or 0 in a game with no scores."""
    rank: int | None
    """From 1, and equals share one. Null while the match runs, and in matches of release 0.1.0."""


class MatchRound(Wire, frozen=True):
    round_number: int
    """The round, from 1."""
    winner_team_id: int | None
    """The winning team, or null if there is none."""
    started_at: datetime
    """When it began."""
    ended_at: datetime
    """When it ended, or null while it runs."""
    reason: str
    """How it ended."""


class Origin(Wire, frozen=True):
    match_id: str
    """The match that the position came from."""
    step: int
    """Play went on from just before this step of its replay."""


class MatchRecord(Wire, frozen=True):
    id: str
    """The match's id."""
    game_id: str
    """The room's game."""
    room_name: str
    """The name that the lobby shows."""
    started_at: datetime
    """When it began."""
    ended_at: datetime | None
    """When it ended, or null while it runs."""
    outcome: Match.Outcome
    """`won`, `draw`, `interrupted` or `running`."""
    reason: str | None
    """How it ended, in the game's own word."""
    winner_team_id: int | None
    """The winning team, or null if there is none."""
    rated: bool
    """It moves its players' ratings."""
    has_replay: bool
    """It has ended, and its journal has not been pruned."""
    players: list[MatchPlayer]
    """Those who played it."""
    rounds: list[MatchRound]
    """Its rounds, in a game that has them."""
    retry_of: Origin | None
    """Where it came from, if it is a retry."""


class MatchList(Wire, frozen=True):
    matches: list[MatchRecord]
    """Newest first."""
    page: int
    """Which page, from 1."""
    page_count: int
    """How many pages there are."""


class Step(Wire, frozen=True):
    at: int
    """Unix milliseconds."""
    kind: str
    """The entry's stored tag."""
    seat: str | None
    """The seat that caused it, if one did."""
    text: str | None
    """A sentence about it, or null."""
    frame: Any
    """The table after this step, as its game draws it, with every hand open. Null for chat and watchers."""


class Replay(MatchRecord, frozen=True):
    steps: list[Step]
    """One for each journal entry of the match."""


class Mark(Wire, frozen=True):
    step: int
    """An index into the replay's steps."""
    text: str
    """The comment."""


class Marks(Wire, frozen=True):
    marks: list[Mark]
    """The game's comments on the replay."""


class Totals(Wire, frozen=True):
    played: int
    """Matches played."""
    won: int
    """Matches won."""
    rating: int
    """The rating, which starts at 1500."""
    deviation: int
    """How uncertain the rating is."""
    rated_played: int
    """Rated matches played."""
    provisional: bool
    """The rating rests on fewer than five matches."""
    stats: dict[str, int]
    """The game's statistics, by name."""
    score: int
    """The sum of their scores."""
    sides: dict[str, dict[str, int]]
    """In a game of roles, `played`, `won` and `score` for each role."""


class Profile(Wire, frozen=True):
    username: str
    """Their username."""
    name: str
    """Their name at the table."""
    is_guest: bool
    """They have no password, and no rating."""
    joined_at: datetime
    """When the account was made."""
    games: dict[str, Totals]
    """Their totals in each game."""


class RankedPlayer(Totals, frozen=True):
    rank: int
    """From 1."""
    username: str
    """Their username."""
    name: str
    """Their name at the table."""


class Leaderboard(Wire, frozen=True):
    game_id: str
    """The game that is ranked."""
    players: list[RankedPlayer]
    """Best first, and settled ratings before provisional ones."""
    page: int
    """Which page, from 1."""
    page_count: int
    """How many pages there are."""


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
        retry_of=Origin(match.room.retry_of, match.room.retry_step) if match.room.retry_of else None,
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
        score=career.score,
        sides=career.sides,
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
        side=player.side or None,
        score=player.score,
        rank=player.rank or None,
    )
