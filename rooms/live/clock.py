"""The real time and randomness, and a clock that notices when the process has stood still."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime
from random import SystemRandom

from rooms.live.tasks import call_later

logger = logging.getLogger(__name__)

RNG = SystemRandom()

STALL_MS = 3000
"""When players cannot act for longer than this, their clocks start afresh."""
_CHECK_SECONDS = 0.5
_BACKLOG_MS = 100


def now() -> int:
    """Unix milliseconds."""
    return time.time_ns() // 1_000_000


def as_datetime(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)


class WatchedClock:
    """Reports a stall before it gives the first time after one, so no deadline is judged by that time.

    It watches the wall clock, as deadlines do: the monotonic one stops while a laptop sleeps.
    """

    def __init__(self, read: Callable[[], int], on_stall: Callable[[], None]) -> None:
        self._read = read
        self._on_stall = on_stall
        self._latest = self._woke_at = 0
        self._timer: asyncio.TimerHandle | None = None

    def now(self) -> int:
        before, self._latest = self._latest, self._read()
        if self._timer and self._latest - before > STALL_MS:
            seconds = (self._latest - before) // 1000
            logger.warning(
                "This process stood still for %s s: clocks and grace periods start afresh", seconds
            )
            self._woke_at = self._latest
            self._on_stall()
        return self._latest

    def arrival_time(self) -> int | None:
        """When the frame being read arrived. None just after a stall, which it may have waited out."""
        now = self.now()
        return None if now - self._woke_at < _BACKLOG_MS else now

    def start(self) -> None:
        self.now()
        self._timer = call_later(_CHECK_SECONDS, self.start)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
