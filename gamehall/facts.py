"""What the journal records about any room. Each game adds facts of its own.

A fact's tag and fields are a stored format: add optional fields or new facts, and never change a meaning.
"""

from enum import StrEnum
from typing import ClassVar, Generic

from msgspec import Struct

from gamehall.table import OptionsT, PlayT, Result, Seat, Settings, Watcher


class Fact(Struct, frozen=True, tag_field="kind"):
    FORMAT: ClassVar[int] = 1


class Entry(Struct, frozen=True):
    """A fact in its place in a room's journal, with the seat and request that caused it."""

    seq: int
    at: int
    fact: Fact
    seat: str | None = None
    request_id: str | None = None


class Departure(StrEnum):
    LEFT = "left"
    KICKED = "kicked"
    BANNED = "banned"
    AWAY = "away"
    STOOD = "stood"
    """They stay as a watcher."""
    FINISHED = "finished"
    """Their protocol ends a room with its match, and the room goes on for others."""


class Closure(StrEnum):
    EMPTY = "empty"
    HOST_LEFT = "host_left"
    HOST_AWAY = "host_away"
    FINISHED = "finished"
    ADMIN = "admin"
    NO_SHOW = "no_show"
    """Somebody did not come to their reserved seat in time."""


class Opened(Fact, Generic[OptionsT], frozen=True, tag="opened"):
    settings: Settings
    options: OptionsT


class Configured(Fact, Generic[OptionsT], frozen=True, tag="configured"):
    settings: Settings
    options: OptionsT


class Joined(Fact, frozen=True, tag="joined"):
    seat: Seat


class TookOver(Fact, frozen=True, tag="took_over"):
    """A newcomer has the place of a member who dropped, and is the host if that member still was."""

    previous: str
    seat: Seat


class Left(Fact, frozen=True, tag="left"):
    seat: Seat
    reason: Departure


class Readmitted(Fact, frozen=True, tag="readmitted"):
    """The kick that took this seat is undone."""

    seat: str


class Watched(Fact, frozen=True, tag="watched"):
    """A watcher has come, or has changed."""

    watcher: Watcher


class Unwatched(Fact, frozen=True, tag="unwatched"):
    watcher: str


class Stays(Fact, frozen=True, tag="stays"):
    """This member keeps their seat after a match, in a room whose policy frees the others."""

    seat: str


class Delegated(Fact, frozen=True, tag="delegated"):
    seat: str
    delegated: bool


class Connected(Fact, frozen=True, tag="connected"):
    seat: str
    returned: bool


class Dropped(Fact, frozen=True, tag="dropped"):
    seat: str


class WentAbsent(Fact, frozen=True, tag="went_absent"):
    seat: str


class Readied(Fact, frozen=True, tag="readied"):
    seat: str
    ready: bool


class Assigned(Fact, frozen=True, tag="assigned"):
    seat: str
    team: int | None


class Chatted(Fact, frozen=True, tag="chatted"):
    seat: str
    """Or a watcher's id."""
    name: str
    text: str
    username: str = ""
    """Empty in lines stored by release 0.1.0."""
    by_watcher: bool = False
    aside: bool = False
    """A watcher said it while a game ran, so no player is shown it."""


class HostChanged(Fact, frozen=True, tag="host_changed"):
    seat: str


class Muted(Fact, frozen=True, tag="muted"):
    seat: str
    muted: bool


class Forgotten(Fact, frozen=True, tag="forgotten"):
    """Whoever held these seats has deleted their account."""

    seats: tuple[str, ...]
    opened_room: bool


class TimedOut(Fact, frozen=True, tag="timed_out"):
    """The move that follows is the server's."""

    seat: str


class PlayedFor(Fact, frozen=True, tag="played_for"):
    """The move that follows is the bot's, for a person."""

    seat: str


class Resumed(Fact, frozen=True, tag="resumed"):
    """The room runs again after an outage, which began no earlier than ``since``."""

    since: int


class Suspended(Fact, frozen=True, tag="suspended"):
    """The server lacks this match's game, which was last played at ``since``. `Resumed` ends the wait."""

    since: int


class MatchStarted(Fact, Generic[OptionsT, PlayT], frozen=True, tag="match_started"):
    """Holds all that a replay needs, so that earlier entries are never read for it."""

    match_id: str
    number: int
    settings: Settings
    options: OptionsT
    host: str | None
    players: tuple[Seat, ...]
    play: PlayT
    rated: bool


class MatchEnded(Fact, frozen=True, tag="match_ended"):
    result: Result
    broken: bool = False
    """The game's own code failed, so it is not shown this fact."""


class Closed(Fact, frozen=True, tag="closed"):
    reason: Closure
