"""A bounded pool of low-priority processes for thinking that would stall the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ClassVar, TypeVar, TypeVarTuple

from gamehall.refusal import Refusal
from rooms.live.refusals import unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")


class SearchPool:
    """Processes start on first use. Past ``queue`` waiting searches, new ones are refused."""

    _all: ClassVar[list["SearchPool"]] = []

    def __init__(self, workers: int, queue: int) -> None:
        self._workers = workers
        self._capacity = workers + queue
        self._taken = 0
        self._executor: ProcessPoolExecutor | None = None
        self._all.append(self)

    async def run(self, function: Callable[[*Args], T], *args: *Args) -> T:
        if self._taken >= self._capacity:
            raise Refusal("rate_limited", "the server is busy thinking: try again shortly")
        if self._executor is None:
            self._executor = ProcessPoolExecutor(
                self._workers, multiprocessing.get_context("spawn"), _prepare_process
            )
        executor = self._executor
        self._taken += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, function, *args)
        except BrokenProcessPool as error:
            if self._executor is executor:
                self._executor = None
            raise unavailable() from error
        finally:
            self._taken -= 1

    @classmethod
    def close_all(cls) -> None:
        for pool in cls._all:
            if pool._executor is not None:
                pool._executor.shutdown(wait=False, cancel_futures=True)
                pool._executor = None


def _prepare_process() -> None:
    if sys.platform != "win32":
        os.nice(5)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the server stops us
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


BOTS = SearchPool(workers=max(1, (os.cpu_count() or 2) // 2), queue=256)
