"""The room server's messages, as they are spelt on the wire.

The four original exchanges (create, join, list, exit) send every scalar as a string. A reply's defaults are
what a failure shows.
"""

from typing import ClassVar

from msgspec import UNSET, UnsetType

from gamehall.fields import ChatText, Name, Page, Password, Reference, RoomName, Wire
from gamehall.table import Seat
from rooms.sockets.requests import RequestId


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


class Error(Wire, frozen=True):
    code: str = "0"
    message: str = ""


class Response(Wire, frozen=True):
    success: str = "true"
    error: Error = Error()


class Reply(Wire, frozen=True, kw_only=True):
    """What every reply holds. A failure adds its stable ``reason``, and ``text`` in the client's language."""

    response: Response = Response()
    request_id: RequestId | UnsetType = UNSET
    reason: str | UnsetType = UNSET
    text: str | UnsetType = UNSET


class Notice(Wire, frozen=True):
    event: ClassVar[str]


class State(Notice, frozen=True):
    """A notification that replaces the last of its kind."""

    version: int


class SizeAsked(Wire, frozen=True):
    min: int | None = None
    max: int | None = None


class Create(Asked, frozen=True):
    """The game's options, such as `turnSeconds`, stand beside these."""

    game_id: Name
    room_name: RoomName = ""
    is_locked: bool | None = None
    room_pw: Password = ""
    room_size: SizeAsked = SizeAsked()


class Enter(Asked, frozen=True):
    room_id: Reference
    room_pw: Password = ""


class Exit(Asked, frozen=True):
    room_id: Reference


class ListRooms(Asked, frozen=True):
    game_id: Reference = ""
    page: Page = 1


class Chat(Asked, frozen=True):
    message: ChatText


class Kick(Asked, frozen=True):
    target_id: Name


class RoomSize(Wire, frozen=True):
    min: str = ""
    max: str = ""


class Admitted(Reply, frozen=True, kw_only=True):
    names: dict[str, str] = {}
    token: str | UnsetType = UNSET
    player_id: str | UnsetType = UNSET


class Created(Admitted, frozen=True):
    room_id: str = ""
    room_name: str = ""
    host: str = ""
    is_locked: str = ""
    room_pw: str = ""
    game_id: str = ""
    headcount: str = ""
    room_size: RoomSize = RoomSize()
    invite_code: str = ""


class Entered(Admitted, frozen=True):
    user_id: str = ""
    room_id: str = ""
    users: tuple[str, ...] = ()
    host: str = ""
    game_id: str = ""


class Exited(Reply, frozen=True):
    user_id: str = ""
    room_id: str = ""


class ListedRoom(Wire, frozen=True):
    room_id: str
    room_name: str
    host: str
    is_locked: str
    room_pw: str
    game_id: str
    headcount: str
    room_size: RoomSize
    invite_code: str
    state: str


class Listed(Reply, frozen=True):
    rooms: tuple[ListedRoom, ...] = ()
    page: str = ""
    page_count: str = ""
    names: dict[str, str] = {}


class JoinNotice(Notice, frozen=True):
    """Someone else has joined."""

    event = "room-join-notify"
    user_id: str


class ExitNotice(Notice, frozen=True):
    """Someone else has left."""

    event = "room-exit-notify"
    user_id: str


class HostNotice(Notice, frozen=True):
    """The room has a new host."""

    event = "room-host-notify"
    user_id: str


class KickNotice(Notice, frozen=True):
    """Names the member who was kicked."""

    event = "room-kick-notify"
    user_id: str


class ChatNotice(Notice, frozen=True):
    """Someone has spoken."""

    event = "room-chat-notify"
    user_id: str
    name: str
    message: str


class SeatNotice(Notice, frozen=True):
    """A watcher has the seat that they asked for."""

    event = "room-seat-notify"
    user_id: str
    room_id: str
    token: str | UnsetType = UNSET
    player_id: str | UnsetType = UNSET


class GoneNotice(Notice, frozen=True):
    """This socket is no longer in the room, and did not ask for that."""

    event = "room-gone-notify"
    room_id: str
    is_closed: bool


class Member(Wire, frozen=True):
    user_id: str
    name: str
    is_bot: bool
    is_online: bool
    is_removable: bool
    wins: int


class RoomState(State, frozen=True):
    """The members, on entering and after every change."""

    event = "room-state-notify"
    room_id: str
    game_id: str
    host: str | None
    min_players: int
    max_players: int
    is_playing: bool
    members: tuple[Member, ...]


class Pong(Notice, frozen=True):
    """Answers a ping."""

    event = "pong"
    version: int | None
    server_time: int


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
