"""One timer for a due time that keeps moving."""

import asyncio
from collections.abc import Callable

from rooms.live.tasks import call_later


class Alarm:
    """It may ring early: each move postpones the deadline, and an early call is cheaper than a new timer."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._at = 0
        self._timer: asyncio.TimerHandle | None = None

    def set(self, at: int, now: int) -> None:
        if self._timer is None or at < self._at:
            self.cancel()
            self._at, self._timer = at, call_later(max(0, at + 1 - now) / 1000, self._go_off)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _go_off(self) -> None:
        self._timer = None
        self._ring()
