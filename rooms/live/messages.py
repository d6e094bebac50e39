"""What passes between a room's actor and the sockets that show the room."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, TypeVar

from msgspec import Struct

from gamehall.facts import Entry
from gamehall.game import Signal
from gamehall.moves import Command
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Watcher

T = TypeVar("T")

NATIVE = "play"
"""The protocol that every game can be played on."""


class CloseCode(IntEnum):
    DONE = 1000
    """The conversation is over, as after leaving on /api/ws."""
    UNAUTHORIZED = 4401
    """The credentials are bad or revoked: sign in again."""
    FORBIDDEN = 4403
    """Banned, or on an older protocol kicked: do not reconnect."""
    NOT_READING = 4408
    """Over 1 MiB waits for a client that does not read."""
    REPLACED = 4409
    """A newer socket has the seat."""
    TOO_LARGE = 4413  # where the server does not know our limit, and so has not closed with 1009
    """A message was over 16 KiB."""
    FLOODING = 4429
    """The client went on after `rate_limited`."""
    RESTARTING = 4503
    """The server is restarting: reconnect."""


class Attach(Command, frozen=True):
    """A socket starts to show the room. ``link`` names it there until it is detached."""

    link: str
    protocol: str
    watcher: Watcher | None = None
    """The watcher whom the socket speaks for. A player's seat is in the order instead."""
    is_listed: bool = True
    """False for a watcher on a protocol that lists none, who is left out of the journal."""
    asked_at: int = 0
    """When the client asked. Messages between workers can overtake each other, and the later request wins."""


class Detach(Command, frozen=True):
    link: str


class Outcome(Struct, frozen=True):
    """The answer to an order, given after its update has been published."""

    table: AnyTable
    entries: Sequence[Entry] = ()
    repeated: bool = False
    """The order had been applied before, and ``entries`` are what it caused then."""


Reply = Callable[[Outcome | Refusal], None]
"""Is given an order's answer, exactly once, and perhaps before the call that took the order returns."""


class Update(Struct, frozen=True):
    """Committed entries, or signals, with the table after them. Each socket renders its own view of it."""

    table: AnyTable
    entries: Sequence[Entry] = ()
    signals: Sequence[Signal] = ()
    welcome: str | None = None
    """The link that has just been attached."""
    replaced: str | None = None
    """The older link for the same seat, which the new one replaces."""
    _rendered: dict[object, Any] = {}

    def once(self, render: Callable[["Update"], T]) -> T:
        """Render once what many sockets share."""
        if render not in self._rendered:
            self._rendered[render] = render(self)
        shared: T = self._rendered[render]
        return shared
