"""What players, clocks, bots and admins may ask of a room."""

from msgspec import Struct

from rooms.rules.facts import Departure
from rooms.rules.table import Seat


class Command(Struct, frozen=True):
    pass


class Move(Command, frozen=True):
    """Base of a game's own commands, which its rules decide."""


class Gesture(Command, frozen=True):
    """Base of a real-time game's commands that never wait for the journal."""


class Order(Struct, frozen=True):
    """A command with its sender. Orders with no seat come from the server or an admin."""

    command: Command
    seat: str | None = None
    request_id: str | None = None
    version: int | None = None
    """The version of the state that a move answers."""
    forward_id: str | None = None
    """A cluster's own name for the order, by which its sender can see whether a lost owner applied it."""


class Look(Command, frozen=True):
    """Changes nothing, and so answers with the current table."""


class Join(Command, frozen=True):
    seat: Seat


class TakeOver(Command, frozen=True):
    target: str
    seat: Seat


class Leave(Command, frozen=True):
    pass


class Ready(Command, frozen=True):
    ready: bool


class Chat(Command, frozen=True):
    text: str


class Kick(Command, frozen=True):
    target: str


class AddBot(Command, frozen=True):
    pass


class Assign(Command, frozen=True):
    target: str
    team: int | None


class Transfer(Command, frozen=True):
    target: str


class Start(Command, frozen=True):
    pass


class Remove(Command, frozen=True):
    """An admin's kick or ban, which works in mid-game too."""

    target: str
    reason: Departure


class Mute(Command, frozen=True):
    target: str
    muted: bool


class Forget(Command, frozen=True):
    seats: tuple[str, ...]
    opened_room: bool


class Interrupt(Command, frozen=True):
    match_id: str


class Close(Command, frozen=True):
    pass
