"""How a game adds its own requests and notifications to the room server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gamehall.facts import Entry, Fact
from gamehall.moves import Command
from gamehall.table import AnyTable
from protocols.room_server.protocol import Asked, Notice, Reply, State


class AskedMove(Asked, frozen=True, kw_only=True):
    version: int | None = None
    """The state that this move answers. It is refused if the turn has moved on since."""


@dataclass(frozen=True)
class GameRequest:
    name: str
    """Without `-req` and `-resp`."""
    summary: str
    takes: type[Asked]
    command: Callable[[AnyTable, Any], Command]
    gives: type[Reply] = Reply
    reply: Callable[[Sequence[Entry]], Reply] = lambda _: Reply()
    """Built from the journal alone, so that a repeated request gets the same."""


@dataclass(frozen=True)
class Extension:
    requests: Sequence[GameRequest]
    notices: Sequence[type[Notice]]
    announce: Callable[[AnyTable, Fact], Notice | None]
    """What everyone is told of a fact, given a table after it."""
    public: Callable[[AnyTable], State]
    """The latest match, as a watcher may see it."""
    private: Callable[[Any, AnyTable, str], State]
    """That state, with what one seat alone may see."""


EXTENSIONS: dict[str, Extension] = {}
"""By game id."""
