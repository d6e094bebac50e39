"""The frames of /ws/play, and the data of all but `state`."""

from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import UNSET, Meta, UnsetType

from accounts.seats import HeldSeat
from gamehall.facts import Chatted, Entry
from gamehall.fields import ChatText, Password, Reference, RoomName, Wire
from rooms.sockets.requests import RequestId

T = TypeVar("T")

Headcount = Annotated[int, Meta(ge=1, le=100)]
Removal = Literal["left", "kicked", "away", "finished", "closed"]


class Request(Wire, frozen=True):
    """What stands beside `data` in every command."""

    type: Reference
    """The command's name."""


class Frame(Wire, Generic[T], frozen=True):
    """What the server sends."""

    type: str
    """The event's name."""
    data: T
    """What it says."""
    request_id: RequestId | UnsetType = UNSET
    """On `ok` and `error`, that of the command which it answers."""


class Entering(Wire, frozen=True):
    """Which room to show."""

    room: Reference
    """Its id or invite code."""
    password: Password = ""
    """For a locked room, unless you are in it already."""


class Returning(Wire, frozen=True):
    """The room in which one had a seat."""

    room: Reference
    """Its id or invite code."""


class Sitting(Wire, frozen=True):
    """A watcher's wish for a seat."""

    wanted: bool = True
    """False withdraws it."""


class Readiness(Wire, frozen=True):
    """A player's wish for the next game."""

    ready: bool = True
    """False withdraws it."""


class Autoplay(Wire, frozen=True):
    """Whether the bot plays for you."""

    on: bool = True
    """It lasts until you turn it off, move, or the game ends."""


class Saying(Wire, frozen=True):
    """A line of chat."""

    message: ChatText
    """Up to 500 characters."""


class Target(Wire, frozen=True):
    """Whom a command is about."""

    seat: Reference
    """Their seat's public id."""


class Teaming(Target, frozen=True):
    """Which team a player joins."""

    team: int | None
    """1 or 2, or null for none."""


class Configuring(Wire, frozen=True):
    """The settings to change. The game's own options stand beside these, and what is left out stays."""

    room_name: RoomName | None = None
    """The name that the lobby shows."""
    password: Password | None = None
    """An empty one unlocks the room."""
    min_players: Headcount | None = None
    """The fewest with whom a game starts."""
    max_players: Headcount | None = None
    """The number of seats."""


class Moving(Wire, frozen=True):
    """A move in the running game."""

    move: Any
    """An object with a `kind`, as `legal` lists them."""
    version: int | None = None
    """That of the state which it answers, so that it is refused if the turn has moved on."""


class Hello(Wire, frozen=True):
    """Whom the server takes this socket for."""

    username: str | None
    """Null with no credentials, when the socket can only watch."""
    name: str | None
    """What they are called."""
    seat: HeldSeat | None
    """The seat that they hold, which `room.return` shows again."""
    server_time: int
    """Unix milliseconds."""


class Done(Wire, frozen=True):
    """The answer to a command that has nothing to report."""


class Legal(Wire, frozen=True):
    """The answer to `legal`."""

    moves: list[dict[str, Any]]
    """One for each distinct choice, and none when it is not your turn."""


class Hint(Wire, frozen=True):
    """The answer to `hint`."""

    move: dict[str, Any]
    """What the bot would do, knowing only what you know."""
    text: str
    """Why, in a sentence for people."""


class Removed(Wire, frozen=True):
    """This socket no longer shows the room."""

    reason: Removal
    """Only after `kicked` is the way back barred."""
    room_id: str
    """The room that it showed."""


class ChatLine(Wire, frozen=True):
    """One line of a room's chat."""

    id: int
    """It rises from line to line in a room."""
    username: str | None
    """Who said it, or null in a line from before the server kept that."""
    name: str
    """What they were called."""
    seat: str | None
    """Their seat, or null for a watcher."""
    message: str
    """What they said."""
    at: int
    """Unix milliseconds."""
    aside: bool
    """A watcher said it while a game ran, so only watchers get it."""

    @classmethod
    def of(cls, entry: Entry, said: Chatted) -> "ChatLine":
        seat = None if said.by_watcher else said.seat
        return cls(entry.seq, said.username or None, said.name, seat, said.text, entry.at, said.aside)
