"""What players, clocks, bots and admins may ask of a room."""

from typing import Any

from gamehall.facts import Closure, Departure
from gamehall.moves import Command
from gamehall.table import Seat


class Look(Command, frozen=True):
    """Changes nothing, and so answers with the current table."""


class Join(Command, frozen=True):
    seat: Seat


class TakeOver(Command, frozen=True):
    target: str
    seat: Seat


class Leave(Command, frozen=True):
    pass


class Stand(Command, frozen=True):
    """A player becomes a watcher."""


class AskToSit(Command, frozen=True):
    wanted: bool


class Delegate(Command, frozen=True):
    """Let the bot play this seat until further notice, or the player's next move."""

    delegated: bool


class Ready(Command, frozen=True):
    ready: bool


class Chat(Command, frozen=True):
    text: str


class Kick(Command, frozen=True):
    target: str


class Readmit(Command, frozen=True):
    target: str
    """The seat that they were kicked from."""


class Configure(Command, frozen=True):
    """None leaves a setting as it is."""

    name: str | None = None
    password_hash: str | None = None
    """Empty to unlock."""
    min_players: int | None = None
    max_players: int | None = None
    options: dict[str, Any] = {}
    """As they were sent."""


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
    reason: Closure = Closure.ADMIN
