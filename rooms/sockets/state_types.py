"""The native `state`, as it is spelt on the wire."""

from typing import Any, Literal

from gamehall.fields import Wire

PhaseName = Literal["waiting", "playing", "ended"]


class Person(Wire, frozen=True):
    """Somebody who has, or had, a seat."""

    seat: str
    """The seat's public id, which opens nothing."""
    username: str
    """Unique on this server."""
    name: str
    """What they are called at this table."""


class SeatState(Person, frozen=True):
    """One place at the table."""

    team: int | None
    """1 or 2 once they are on a team."""
    is_bot: bool
    """The server's own bot has this seat."""
    is_program: bool
    """The account belongs to somebody's program."""
    is_online: bool
    """They have a socket at the table."""
    is_absent: bool
    """They have been away for longer than the grace period."""
    is_ready: bool
    """They want the next game to start."""
    is_autoplay: bool
    """The server is playing for this person."""
    has_left: bool
    """They gave up the seat during the match that is on show."""
    wins: int
    """The games that they have won at this table."""
    score: int
    """The total of their scores at this table."""


class WatcherState(Wire, frozen=True):
    """Somebody who is shown the room without a seat."""

    username: str | None
    """Null if they are not signed in."""
    name: str | None
    """Null if they are not signed in."""
    wants_seat: bool
    """They have asked for the next free seat."""


class RoomState(Wire, frozen=True):
    """The room and who is in it, which is the same for everybody."""

    room_id: str
    """The room's id."""
    game_id: str
    """The game that is played here."""
    room_name: str
    """The name that the lobby shows."""
    invite_code: str
    """A short code that serves wherever the id does."""
    is_locked: bool
    """Entering and watching need the password."""
    phase: PhaseName
    """`ended` lasts from the end of a game until somebody readies, comes or goes."""
    host_seat: str | None
    """Null at a party's table."""
    min_players: int
    """The fewest with whom a game starts."""
    max_players: int
    """The number of seats."""
    options: dict[str, Any]
    """The game's options, never with set-up cards."""
    rated: bool
    """Whether the running game is rated, or between games whether the next would be."""
    seats: list[SeatState]
    """In joining order."""
    watchers: list[WatcherState]
    """In the order that they came."""
    kicked: list[Person]
    """Those whom `room.unkick` can let back."""
    party_id: str | None
    """The party whose table this is."""
    is_duplicate: bool
    """Its party's other tables are dealt the same cards, so it has no hints, autoplay or watchers."""
    starts_when_ready: bool
    """`room.start` makes watchers of those who are not ready."""
    is_realtime: bool
    """The game takes gestures and sends signals, and has no turns."""
    teams: tuple[int, ...]
    """The game's teams, if it has any."""
    games_started: int
    """How many games have been dealt here."""
    closes_with_host: bool
    """The room closes if its host leaves now."""
    is_suspended: bool
    """Its game is not installed just now. No clock runs until the game is back, and players may leave."""
    starts_by: int | None
    """The time until which reserved seats wait for their players."""


class You(Wire, frozen=True):
    """The recipient's part in the room."""

    seat: str | None
    """Null for a watcher."""
    wants_seat: bool
    """A watcher's request for the next free seat stands."""


class StandingState(Person, frozen=True):
    """How one player finished."""

    won: bool
    """Never true for a leaver."""
    side: str | None
    """The players of one side win or lose together."""
    score: int
    """Their points from this match."""
    rank: int
    """From 1, and equals share one."""
    left: bool
    """They left, or stayed away, before their result was settled."""
    stats: dict[str, int]
    """The game's own figures for them."""


class ResultState(Wire, frozen=True):
    """How the latest match ended."""

    match_id: str
    """Its id in the records."""
    reason: str
    """Such as `won`, `forfeit` or `interrupted`."""
    winner_team: int | None
    """In a game of teams."""
    standings: list[StandingState]
    """One for each player, leavers too."""


class State(Wire, frozen=True):
    """All that one recipient may see of a room."""

    version: int
    """The room's version: the same for everybody, and it only rises."""
    server_time: int
    """Unix milliseconds, as all times are."""
    room: RoomState
    """The room and who is in it."""
    you: You
    """The recipient's part in it."""
    to_move: tuple[str, ...]
    """The seats whose turn it is."""
    deadline: int | None
    """When the running game moves on by itself."""
    view: Any
    """The latest game as this recipient may see it, or null before the first."""
    events: list[dict[str, Any]]
    """What the whole table saw since the previous state, each with `kind`, `seat` and `auto`."""
    result: ResultState | None
    """From the end of a game until the next one starts."""
