"""Turns a burst of changes into one call of each listener."""

import asyncio
from collections.abc import Callable

from rooms.live.tasks import call_later


class Debounce:
    def __init__(self, seconds: float) -> None:
        self.listeners: set[Callable[[], None]] = set()
        self._seconds = seconds
        self._timer: asyncio.TimerHandle | None = None

    def changed(self) -> None:
        if self.listeners and self._timer is None:
            self._timer = call_later(self._seconds, self._tell)

    def _tell(self) -> None:
        self._timer = None
        for listener in list(self.listeners):
            listener()
