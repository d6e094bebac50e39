"""The real time and the real randomness, which the rules only ever get as arguments."""

import time
from datetime import UTC, datetime
from random import SystemRandom

RNG = SystemRandom()


def now() -> int:
    """Unix milliseconds."""
    return time.time_ns() // 1_000_000


def as_datetime(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)
