"""Work that is done at every beat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from django.db import Error

from gamehall.refusal import Refusal
from rooms.cluster import timing
from rooms.live.blocking import reconnect, unavailable
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Routine:
    """A refusal ends one round, and the next tries again."""

    def __init__(self, name: str, work: Callable[[], Awaitable[object]]) -> None:
        self._name = name
        self._work = work
        self._thread = ThreadPoolExecutor(1, name)
        self._hurried = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = spawn(self._repeat())

    def hurry(self) -> None:
        self._hurried.set()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def query(self, function: Callable[[*Args], T], *args: *Args) -> T:
        """On a thread and a connection that no crowd of reconnecting sockets can take."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, _guarded, function, *args)

    async def _repeat(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(timing.BEAT_SECONDS):
                    await self._hurried.wait()
            self._hurried.clear()
            try:
                await self._work()
            except Refusal:
                pass
            except Exception:
                logger.exception("The %s failed", self._name)


def _guarded(function: Callable[[*Args], T], *args: *Args) -> T:
    try:
        return function(*args)
    except Error as error:
        reconnect()
        raise unavailable() from error
