"""Work that is done again and again for as long as the server runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from gamehall.refusal import Refusal
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)


class Periodic:
    """A refusal, such as that of a database which is away, ends one run quietly. The next tries again."""

    def __init__(self, seconds: float, work: Callable[[], Awaitable[object]], delay: float = 0) -> None:
        self.seconds = seconds
        self._work = work
        self._delay = delay
        self._is_wanted = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = spawn(self._repeat())

    def run_soon(self) -> None:
        """Cut the present pause short, or the next if the work is running."""
        self._is_wanted.set()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _repeat(self) -> None:
        if self._delay:
            await asyncio.sleep(self._delay)
        while True:
            self._is_wanted.clear()
            try:
                await self._work()
            except Refusal:
                pass
            except Exception:
                logger.exception("The periodic job %r failed", self._work)
            with suppress(TimeoutError):
                async with asyncio.timeout(self.seconds):
                    await self._is_wanted.wait()
