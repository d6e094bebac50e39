"""Bounded pools of low-priority processes for thinking that would stall the event loop."""

import asyncio
import math
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ClassVar, NoReturn, TypeVar, TypeVarTuple

from gamehall.refusal import Refusal
from rooms.live.refusals import unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")

CORES = os.cpu_count() or 2


def busy() -> Refusal:
    return Refusal("rate_limited", "the server is busy thinking: try again shortly")


class SearchPool:
    """Processes start on first use. Past ``queue`` waiting searches, new ones are refused.

    The higher its ``niceness``, the more a pool gives way to the server and to other pools. A search that
    has used ``cpu_seconds`` fails with `TimeoutError`, so a game's endless loop cannot keep a process.
    """

    _all: ClassVar[list["SearchPool"]] = []

    def __init__(
        self, workers: int, queue: float = math.inf, niceness: int = 10, cpu_seconds: float = 120
    ) -> None:
        self.workers = workers
        self._niceness = niceness
        self._cpu_seconds = cpu_seconds
        self._capacity = workers + queue
        self._taken = 0
        self._executor: ProcessPoolExecutor | None = None
        self._all.append(self)

    async def run(self, function: Callable[[*Args], T], *args: *Args) -> T:
        if self._taken >= self._capacity:
            raise busy()
        if self._executor is None:
            self._executor = ProcessPoolExecutor(
                self.workers, multiprocessing.get_context("spawn"), _prepare_process, (self._niceness,)
            )
        executor = self._executor
        self._taken += 1
        try:
            work = partial(_within_limit, self._cpu_seconds, partial(function, *args))
            return await asyncio.get_running_loop().run_in_executor(executor, work)
        except BrokenProcessPool as error:
            if self._executor is executor:
                self._executor = None
            raise unavailable() from error
        finally:
            self._taken -= 1

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    @classmethod
    def close_all(cls) -> None:
        for pool in cls._all:
            pool.close()


def _within_limit(cpu_seconds: float, work: Callable[[], T]) -> T:
    if sys.platform == "win32":
        return work()
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    try:
        return work()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _give_up(*_: object) -> NoReturn:
    raise TimeoutError("this search has used more CPU than its pool allows")


def _prepare_process(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
        signal.signal(signal.SIGPROF, _give_up)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the server stops us
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


# The `Thinker` keeps the queues of these two. A running review cannot be interrupted, so it has its own pool.
BOTS = SearchPool(workers=max(1, CORES // 2), niceness=5, cpu_seconds=5)
REVIEWS = SearchPool(workers=max(1, CORES // 4))
