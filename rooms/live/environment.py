"""What the rooms of one process share. The hub builds it, and hands it to its router and actors."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from gamehall.refusal import Refusal
from rooms.live.audience import Revocation
from rooms.live.thinking import Thinker
from rooms.live.topics import Topics
from rooms.live.writer import Writer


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
