"""Let a crowd of callers share one run of some work, such as one query for all of them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from rooms.live.tasks import spawn

T = TypeVar("T")


class Batched(Generic[T]):
    """Each call gives the outcome of a run that began after it. Runs never overlap."""

    def __init__(self, work: Callable[[], Awaitable[T]]) -> None:
        self._work = work
        self._waiting: list[asyncio.Future[T]] = []
        self._is_running = False

    async def __call__(self) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(done)
        if not self._is_running:
            self._is_running = True
            spawn(self._run())
        return await done

    async def _run(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcome = await self._work()
            except Exception as error:
                for done in _still_waiting(batch):
                    done.set_exception(error)
            else:
                for done in _still_waiting(batch):
                    done.set_result(outcome)
        self._is_running = False


def _still_waiting(batch: list[asyncio.Future[T]]) -> list[asyncio.Future[T]]:
    return [done for done in batch if not done.cancelled()]
