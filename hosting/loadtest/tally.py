"""What the clients of one game did and saw during a run."""

import math
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field


@dataclass
class Tally:
    moves: int = 0
    games: int = 0
    """How many were played to their end."""
    messages: int = 0
    message_bytes: int = 0
    waits: "defaultdict[str, array[float]]" = field(default_factory=lambda: defaultdict(lambda: array("f")))
    """Seconds from sending to seeing, by what was sent."""
    errors: Counter[str] = field(default_factory=Counter)

    def percentiles(self, kind: str) -> dict[str, float]:
        """In milliseconds, by nearest rank."""
        waits = sorted(self.waits[kind])
        shares = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1} if waits else {}
        return {name: 1000 * waits[math.ceil(share * len(waits)) - 1] for name, share in shares.items()}
