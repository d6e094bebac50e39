"""What every room of a process shares, and is given rather than finds for itself."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from gamehall.refusal import Refusal


@dataclass
class Environment:
    now: Callable[[], int]
    rng: Random
    embargoes: dict[str, Refusal] = field(default_factory=dict)
    """Why nothing new may begin, by the refusal's code."""

    @property
    def embargo(self) -> Refusal | None:
        """A copy, since an exception that is raised again and again keeps every traceback."""
        if not self.embargoes:
            return None
        found = self.embargoes.get("maintenance") or next(iter(self.embargoes.values()))
        return found.copy()
