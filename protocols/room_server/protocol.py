"""The room server's messages, as they are spelt on the wire.

The four original exchanges (create, join, list, exit) send every scalar as a string. A reply's defaults are
what a failure shows.
"""

from typing import ClassVar

from msgspec import UNSET, UnsetType

from gamehall.fields import ChatText, Name, Page, Password, Reference, RoomName, Wire
from gamehall.table import Seat
from rooms.sockets.requests import RequestId

NAME = "rooms"


def user_id(seat: Seat) -> str:
    """What this protocol calls a member: a named guest's own word, or else the username."""
    return seat.alias or seat.username


def flag(value: bool) -> str:
    return "true" if value else "false"


class Frame(Wire, frozen=True):
    event: str
    data: Wire


class Asked(Wire, frozen=True, kw_only=True):
    """What any request may hold."""

    user_id: Name | None = None
    """Who asks. With no credentials, the first one makes a guest."""


class Error(Wire, frozen=True):
    code: str = "0"
    """The error's number, as text."""
    message: str = ""
    """The cause in English."""


class Response(Wire, frozen=True):
    success: str = "true"
    """`true` or `false`, as text."""
    error: Error = Error()
    """Code 0 on success."""


class Reply(Wire, frozen=True, kw_only=True):
    """What every reply holds. A failure adds its stable ``reason``, and ``text`` in the client's language."""

    response: Response = Response()
    """Whether the request succeeded."""
    request_id: RequestId | UnsetType = UNSET
    """The request's own, echoed."""
    reason: str | UnsetType = UNSET
    """On failure: a stable code."""
    text: str | UnsetType = UNSET
    """The cause in the client's language."""


class Notice(Wire, frozen=True):
    event: ClassVar[str]


class State(Notice, frozen=True):
    """A notification that replaces the last of its kind."""

    version: int
    """The room's version, which only rises."""


class SizeAsked(Wire, frozen=True):
    min: int | None = None
    """The fewest with whom a game starts."""
    max: int | None = None
    """The number of seats."""


class Create(Asked, frozen=True):
    """The game's options, such as `turnSeconds`, stand beside these."""

    game_id: Name
    """The game. An unknown id makes a plain room."""
    room_name: RoomName = ""
    """The name that the lobby shows."""
    is_locked: bool | None = None
    """True needs a roomPw, and false ignores it."""
    room_pw: Password = ""
    """The room's password."""
    room_size: SizeAsked = SizeAsked()
    """The fewest and the most players."""


class Enter(Asked, frozen=True):
    room_id: Reference
    """The room's id."""
    room_pw: Password = ""
    """The room's password."""


class Exit(Asked, frozen=True):
    room_id: Reference
    """The room's id."""


class ListRooms(Asked, frozen=True):
    game_id: Reference = ""
    """Only the rooms of this game."""
    page: Page = 1
    """Which page, from 1."""


class Chat(Asked, frozen=True):
    message: ChatText
    """What is said."""


class Kick(Asked, frozen=True):
    target_id: Name
    """The userId of the member to remove."""


class RoomSize(Wire, frozen=True):
    min: str = ""
    """The fewest with whom a game starts."""
    max: str = ""
    """The number of seats."""


class Admitted(Reply, frozen=True, kw_only=True):
    names: dict[str, str] = {}
    """The name to show for each userId."""
    token: str | UnsetType = UNSET
    """For a guest who has just been made: their credentials."""
    player_id: str | UnsetType = UNSET
    """For a game with a socket of its own: the seat's secret."""


class Created(Admitted, frozen=True):
    room_id: str = ""
    """The room's id."""
    room_name: str = ""
    """The name that the lobby shows."""
    host: str = ""
    """The host's userId."""
    is_locked: str = ""
    """Entering needs the room's password."""
    room_pw: str = ""
    """The room's password."""
    game_id: str = ""
    """The room's game."""
    headcount: str = ""
    """How many seats are taken."""
    room_size: RoomSize = RoomSize()
    """The fewest and the most players."""
    invite_code: str = ""
    """A short code that serves wherever the room's id does."""


class Entered(Admitted, frozen=True):
    user_id: str = ""
    """Whom it is about."""
    room_id: str = ""
    """The room's id."""
    users: tuple[str, ...] = ()
    """The members' userIds, in joining order."""
    host: str = ""
    """The host's userId."""
    game_id: str = ""
    """The room's game."""


class Exited(Reply, frozen=True):
    user_id: str = ""
    """Whom it is about."""
    room_id: str = ""
    """The room's id."""


class ListedRoom(Wire, frozen=True):
    room_id: str
    """The room's id."""
    room_name: str
    """The name that the lobby shows."""
    host: str
    """The host's userId."""
    is_locked: str
    """Entering needs the room's password."""
    room_pw: str
    """Always empty."""
    game_id: str
    """The room's game."""
    headcount: str
    """How many seats are taken."""
    room_size: RoomSize
    """The fewest and the most players."""
    invite_code: str
    """A short code that serves wherever the room's id does."""
    state: str
    """`0` waiting, `1` playing, `2` between games."""


class Listed(Reply, frozen=True):
    rooms: tuple[ListedRoom, ...] = ()
    """The open rooms, newest first."""
    page: str = ""
    """Which page, from 1."""
    page_count: str = ""
    """How many pages there are."""
    names: dict[str, str] = {}
    """The name to show for each userId."""


class JoinNotice(Notice, frozen=True):
    """Someone else has joined."""

    event = "room-join-notify"
    user_id: str
    """Whom it is about."""


class ExitNotice(Notice, frozen=True):
    """Someone else has left."""

    event = "room-exit-notify"
    user_id: str
    """Whom it is about."""


class HostNotice(Notice, frozen=True):
    """The room has a new host."""

    event = "room-host-notify"
    user_id: str
    """Whom it is about."""


class KickNotice(Notice, frozen=True):
    """Names the member who was kicked."""

    event = "room-kick-notify"
    user_id: str
    """Whom it is about."""


class ChatNotice(Notice, frozen=True):
    """Someone has spoken."""

    event = "room-chat-notify"
    user_id: str
    """Who said it."""
    name: str
    """Their name at the table."""
    message: str
    """What is said."""


class SeatNotice(Notice, frozen=True):
    """A watcher has the seat that they asked for."""

    event = "room-seat-notify"
    user_id: str
    """Whom it is about."""
    room_id: str
    """The room's id."""
    token: str | UnsetType = UNSET
    """For a guest who has just been made: their credentials."""
    player_id: str | UnsetType = UNSET
    """For a game with a socket of its own: the seat's secret."""


class GoneNotice(Notice, frozen=True):
    """This socket is no longer in the room, and did not ask for that."""

    event = "room-gone-notify"
    room_id: str
    """The room's id."""
    is_closed: bool
    """The room has closed. Otherwise the seat was given up elsewhere."""


class Member(Wire, frozen=True):
    user_id: str
    """Whom it is about."""
    name: str
    """Their name at the table."""
    is_bot: bool
    """One of the server's own bots."""
    is_online: bool
    """They have a socket at the table."""
    is_removable: bool
    """They have been away for the grace period, so any member may remove them."""
    wins: int
    """The games that they have won in this room."""


class RoomState(State, frozen=True):
    """The members, on entering and after every change."""

    event = "room-state-notify"
    room_id: str
    """The room's id."""
    game_id: str
    """The room's game."""
    host: str | None
    """The host's userId."""
    min_players: int
    """The fewest with whom a game starts."""
    max_players: int
    """The number of seats."""
    is_playing: bool
    """A game is running."""
    members: tuple[Member, ...]
    """Those who are seated, in joining order."""


class Pong(Notice, frozen=True):
    """Answers a ping."""

    event = "pong"
    version: int | None
    """That of the last state sent."""
    server_time: int
    """The server's clock, in Unix milliseconds."""


ERROR_EVENT = "error-notify"
"""Holds a bare `Reply`."""

NOTICES: tuple[type[Notice], ...] = (
    JoinNotice,
    ExitNotice,
    HostNotice,
    KickNotice,
    ChatNotice,
    SeatNotice,
    GoneNotice,
    RoomState,
    Pong,
)
