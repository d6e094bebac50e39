"""Let a crowd of rooms through at a steady pace, in the order in which they came."""

import asyncio
from collections.abc import Callable

from rooms.live.tasks import call_later


class Turnstile:
    """Up to ``burst`` pass at once. After that, ``each_step`` pass every ``seconds``, unless it is held."""

    def __init__(
        self, *, burst: int, each_step: int, seconds: float, is_held: Callable[[], bool] = lambda: False
    ) -> None:
        self._burst, self._each_step, self._seconds = burst, each_step, seconds
        self._is_held = is_held
        self._allowance = burst
        self._waiting: dict[Callable[[], None], None] = {}  # an ordered set
        self._timer: asyncio.TimerHandle | None = None

    def passes(self, ask_again: Callable[[], None]) -> bool:
        """If not, ``ask_again`` is called when its turn has come. It need not take that turn."""
        if not self._allowance:
            self._waiting[ask_again] = None
            return False
        self._allowance -= 1
        self._timer = self._timer or call_later(self._seconds, self._step)
        return True

    def _step(self) -> None:
        if not self._is_held():
            self._allowance = min(self._burst, self._allowance + self._each_step)
        is_busy = self._waiting or self._allowance < self._burst
        self._timer = call_later(self._seconds, self._step) if is_busy else None
        while self._allowance and self._waiting:
            ask_again = next(iter(self._waiting))
            del self._waiting[ask_again]
            ask_again()
