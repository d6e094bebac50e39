"""The replies that every protocol spells alike."""

from msgspec import UNSET, UnsetType

from gamehall.fields import Wire


class Pong(Wire, frozen=True):
    """The answer to a ping."""

    version: int | None
    """That of the last state sent on this socket, or null before the first."""
    server_time: int
    """Unix milliseconds."""


class Error(Wire, frozen=True):
    """Why a command was refused. It changed nothing."""

    code: str
    """A stable name for the cause, for programs."""
    message: str
    """The cause in English."""
    text: str
    """The cause in the client's language."""
    room_id: str | UnsetType = UNSET
    """With `already_seated`, the room that has the seat."""
