"""Let a crowd of rooms through at a steady pace, in the order in which they came."""

import asyncio
import math
from collections.abc import Callable

from rooms.live.refusals import hall_is_full
from rooms.live.tasks import call_later


class Turnstile:
    """Up to ``burst`` pass at once. After that, ``each_step`` pass every ``seconds``, unless it is held."""

    def __init__(
        self,
        *,
        burst: int,
        each_step: int,
        seconds: float,
        most_waiting: float = math.inf,
        is_held: Callable[[], bool] = lambda: False,
    ) -> None:
        self._burst, self._each_step, self._seconds = burst, each_step, seconds
        self._most_waiting, self._is_held = most_waiting, is_held
        self._allowance = burst
        self._waiting: dict[Callable[[], None], None] = {}  # an ordered set
        self._timer: asyncio.TimerHandle | None = None

    def passes(self, ask_again: Callable[[], None]) -> bool:
        """If not, ``ask_again`` is called when its turn has come. It need not take that turn.

        A newcomer is refused if the line is full.
        """
        if not self._allowance:
            if ask_again not in self._waiting and len(self._waiting) >= self._most_waiting:
                raise hall_is_full()
            self._waiting[ask_again] = None
            return False
        self._allowance -= 1
        self._timer = self._timer or call_later(self._seconds, self._step)
        return True

    async def wait_in_line(self) -> None:
        passed = asyncio.Event()

        def ask() -> None:
            if self.passes(ask):
                passed.set()

        ask()
        await passed.wait()

    def _step(self) -> None:
        if not self._is_held():
            self._allowance = min(self._burst, self._allowance + self._each_step)
        is_busy = self._waiting or self._allowance < self._burst
        self._timer = call_later(self._seconds, self._step) if is_busy else None
        while self._allowance and self._waiting:
            ask_again = next(iter(self._waiting))
            del self._waiting[ask_again]
            ask_again()
