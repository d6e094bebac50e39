"""A room's whole state as one immutable value. Times are Unix milliseconds."""

from enum import IntEnum
from typing import Any, Generic, TypeVar

from msgspec import Struct

OptionsT = TypeVar("OptionsT")
PlayT = TypeVar("PlayT")


class Phase(IntEnum):
    WAITING = 0
    PLAYING = 1
    ENDED = 2
    """A waiting room that still shows its last game, until somebody readies, comes or goes."""


_PLAYING = Phase.PLAYING  # reading an enum's member is slow, and each move asks many times


class Practice(Struct, frozen=True, omit_defaults=True):
    """One person's table against bots: the game's lesson, or else a position of another match."""

    source: str = ""
    """That match's id."""
    step: int = 0
    position: str = ""
    """Its play just before that step, as JSON. It holds hidden cards."""
    seats: tuple[str, ...] = ()
    """The ids by which the position knows its players."""
    teams: tuple[int | None, ...] = ()
    place: int = 0
    """Which of those players the person is."""


class Settings(Struct, frozen=True):
    """What a room is, whatever its game."""

    game_id: str
    name: str
    invite_code: str
    min_players: int
    max_players: int
    locked: bool = False
    auto_start: bool = False
    """The first game starts by itself, once the room is full and everyone is connected."""
    wait_ms: int = 0
    """If its seats were reserved, how long their players have to come."""
    party: str = ""
    """The party whose table this is. Such a table is unlisted, has no host and plays one game."""
    deal_seed: str = ""
    """In a duplicate round, the secret from which every one of its tables is dealt."""
    practice: Practice | None = None
    """Such a table is unlisted, keeps its bots and options, and starts every game alike."""

    @property
    def is_duplicate(self) -> bool:
        return bool(self.deal_seed)


class Seat(Struct, frozen=True, omit_defaults=True):
    """A member of a room. The id is public and opens nothing."""

    id: str
    username: str
    name: str
    user_id: int | None = None
    alias: str = ""
    is_guest: bool = False
    muted: bool = False
    ready: bool = False
    team: int | None = None
    team_since: int = 0
    """The version at which they were put on that team."""
    wins: int = 0
    has_connected: bool = False
    away_since: int | None = None
    absent: bool = False
    """Away for longer than the grace period."""
    score: int = 0
    """The running total of their scores at this table."""
    delegated: bool = False
    """They have asked the bot to play for them."""
    is_program: bool = False
    stays: bool = False
    """They keep their seat after a match, in a room whose policy frees the others."""
    place: int = 0
    """At a duplicate table, where they sit from 0, which decides their cards. Elsewhere it is always 0."""

    @property
    def is_bot(self) -> bool:
        return self.user_id is None

    @property
    def online(self) -> bool:
        return self.away_since is None


class Watcher(Struct, frozen=True, omit_defaults=True):
    """Somebody who is shown the room without a seat. One who is not signed in has no name."""

    id: str
    username: str = ""
    name: str = ""
    user_id: int | None = None
    muted: bool = False
    asked_at: int | None = None
    """The version at which they asked for the next free seat."""
    away_since: int | None = None


class Tally(Struct, frozen=True):
    """What somebody had won at a table when they left it."""

    wins: int
    score: int


class Standing(Struct, frozen=True):
    """How one player finished a match. The room fills in `left`, and any `side` or `rank` not given."""

    seat: str
    won: bool
    stats: dict[str, int] = {}
    side: str | None = None
    score: int = 0
    rank: int = 0
    """From 1. Equals share one."""
    left: bool = False
    """They left, or stayed away, before their result was settled."""

    @property
    def is_win(self) -> bool:
        """The server may play a leaver's hand to victory, but it does not count for them."""
        return self.won and not self.left


class RoundResult(Struct, frozen=True):
    number: int
    winner_team: int | None
    started_at: int
    ended_at: int
    reason: str


class Result(Struct, frozen=True):
    reason: str
    standings: tuple[Standing, ...]
    winner_team: int | None = None
    rounds: tuple[RoundResult, ...] = ()

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(standing.seat for standing in self.standings if standing.won)


INTERRUPTED = "interrupted"
"""The reason of a match that was cut short, which nobody wins."""


class Suspension(Struct, frozen=True):
    """A match's wait for its game to be installed again."""

    since: int
    left: tuple[str, ...] = ()
    """Those who have left meanwhile, of whom the game has yet to be told."""


class Match(Struct, Generic[PlayT], frozen=True):
    """One game at a table: running, or the latest finished."""

    id: str
    players: tuple[Seat, ...]
    """The seats as they were at the start. Leavers stay listed here."""
    play: PlayT
    rated: bool
    started_at: int
    turn_since: int
    turn_version: int
    left: tuple[str, ...] = ()
    """Everyone who has given up their seat, in order."""
    result: Result | None = None
    excused: tuple[str, ...] = ()
    """Those who left or stayed away only after their result was settled, or during a suspension."""
    suspension: Suspension | None = None


class Table(Struct, Generic[OptionsT, PlayT], frozen=True):
    id: str
    settings: Settings
    options: OptionsT
    version: int = 0
    """The sequence number of the latest journal entry."""
    changed_at: int = 0
    phase: Phase = Phase.WAITING
    waiting_since: int = 0
    closed: bool = False
    seats: tuple[Seat, ...] = ()
    host: str | None = None
    kicked: tuple[int, ...] = ()
    games_started: int = 0
    match: Match[PlayT] | None = None
    receipts: dict[str, tuple[str, ...]] = {}
    """The latest request ids applied for each seat and watcher."""
    watchers: tuple[Watcher, ...] = ()
    kicked_seats: tuple[Seat, ...] = ()
    """Who `kicked` are, so that the host can let them back."""
    tallies: dict[int, Tally] = {}
    """By user, for those who have left."""

    def seat(self, seat_id: str | None) -> Seat | None:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        return None

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def watcher(self, watcher_id: str | None) -> Watcher | None:
        return next((watcher for watcher in self.watchers if watcher.id == watcher_id), None)

    @property
    def next_to_sit(self) -> Watcher | None:
        """The watcher who may take a free seat now: of those present, the one who asked first."""
        waiting = [each for each in self.watchers if each.asked_at and each.away_since is None]
        return min(waiting, key=lambda each: each.asked_at or 0) if waiting and self.has_vacancy else None

    def team(self, team: int) -> list[Seat]:
        """Its members, in the order that they were assigned."""
        return sorted((seat for seat in self.seats if seat.team == team), key=lambda seat: seat.team_since)

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.is_bot]

    @property
    def playing(self) -> bool:
        return self.phase is _PLAYING

    @property
    def has_vacancy(self) -> bool:
        is_open = not (self.closed or self.playing or self.settings.party)
        return is_open and len(self.seats) < self.settings.max_players

    @property
    def current(self) -> Match[PlayT]:
        """The match, for callers who know that one has started."""
        if self.match is None:
            raise LookupError("no match has started at this table")
        return self.match

    def on_autopilot(self, seat_id: str) -> bool:
        """Whether the server plays for this player: a bot, a leaver, an absentee or one who asked for it."""
        seat = self.seat(seat_id)
        return seat is None or seat.is_bot or seat.absent or seat.delegated


AnyTable = Table[Any, Any]
