"""Tells open lobby pages that the list of rooms has changed, at most a few times a second."""

import asyncio
from collections.abc import Callable
from contextvars import Context

QUIET_SECONDS = 0.4


class Lobby:
    def __init__(self, quiet_seconds: float = QUIET_SECONDS) -> None:
        self._quiet_seconds = quiet_seconds
        self.listeners: set[Callable[[], None]] = set()
        self._timer: asyncio.TimerHandle | None = None

    def changed(self) -> None:
        if self.listeners and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(
                self._quiet_seconds, self._tell, context=Context()
            )

    def _tell(self) -> None:
        self._timer = None
        for listener in list(self.listeners):
            listener()
