"""What a player asks of a game, and how a request travels to its room."""

from msgspec import Struct


class Command(Struct, frozen=True):
    """Base of all that can be asked of a room."""


class Move(Command, frozen=True):
    """Base of a game's own commands, which its rules decide."""


class Gesture(Command, frozen=True):
    """Base of a real-time game's commands that never wait for the journal."""

    def once(self) -> "Gesture":
        """This gesture, when it comes with a requestId and so may be sent again."""
        return self


class Order(Struct, frozen=True):
    """A command with its sender. Orders with no seat come from the server or an admin."""

    command: Command
    seat: str | None = None
    request_id: str | None = None
    version: int | None = None
    """The version of the state that a move answers."""
    forward_id: str | None = None
    """A cluster's own name for the order, by which its sender can see whether a lost owner applied it."""
    auto: bool = False
    """The server makes this move for the seat."""
