"""What the rooms of one process share. The hub builds it, and hands it to its router and actors."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from django.conf import settings

from gamehall.refusal import Refusal
from rooms.live.audience import Revocation
from rooms.live.messages import Update
from rooms.live.store import Change
from rooms.live.thinking import Thinker
from rooms.live.topics import Topics
from rooms.live.turnstile import Turnstile
from rooms.live.writer import Done, Writer


class RoomWriter(Protocol):
    """The process's `Writer`, or in a cluster a guard round it that holds the room's lease."""

    def commit(self, change: Change, done: Done) -> None: ...


class RoomAudience(Protocol):
    """The sockets that show the room, on whichever worker they are."""

    def publish(self, update: Update) -> None: ...

    def was_reachable(self, within_ms: int) -> bool:
        """Whether their orders are known to have been getting through at some time that recent."""


def _realtime_pace() -> Turnstile | None:
    """The last in line waits four seconds. Not long after that, a client would take its socket for dead."""
    if not settings.MAX_LAG_SECONDS:
        return None
    return Turnstile(burst=20, each_step=1, seconds=0.125, most_waiting=32)


@dataclass
class Environment:
    worker: str
    """This process's name in a cluster."""
    now: Callable[[], int]
    rng: Random
    writer: Writer
    thinker: Thinker
    topics: Topics
    enforce: Callable[[Revocation], None]
    """Applies a sign-out or a ban to this process's sockets."""
    embargoes: dict[str, Refusal] = field(default_factory=dict)
    """Why nothing new may begin, by the refusal's code."""
    are_bots_full: bool = False
    """Bots can barely keep up, so no new game may begin in which they would search."""

    def __post_init__(self) -> None:
        self.unattended_upkeep = Turnstile(
            burst=32, each_step=8, seconds=0.02, is_held=lambda: self.writer.has_backlog
        )
        """For rooms that nobody is in. After a restart, all of them are due at the same moments."""
        self.realtime_starts = _realtime_pace()
        """A real-time match loads the server only after its countdown, too late to refuse a crowd."""
        self.realtime_openings = _realtime_pace()
        """Or a crowd would fill the hall just by gathering in rooms, and none of them could then start."""

    @property
    def is_full(self) -> bool:
        return "capacity" in self.embargoes

    @property
    def embargo(self) -> Refusal | None:
        """A copy, since an exception that is raised again and again keeps every traceback."""
        if not self.embargoes:
            return None
        found = self.embargoes.get("maintenance") or next(iter(self.embargoes.values()))
        return found.copy()
