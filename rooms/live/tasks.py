"""Background tasks that belong to the server, not to whichever request happened to start them."""

import asyncio
import logging
import types
from collections.abc import Coroutine, Generator
from contextlib import suppress
from contextvars import Context
from typing import Any

logger = logging.getLogger(__name__)

_running: set[asyncio.Task[None]] = set()  # the loop keeps only weak references


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # An empty context: a request's own holds its language, its database connection and its thread.
    task = asyncio.get_running_loop().create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def hurry(work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """Run ``work`` at once, and give it a task only if it has to wait: Python 3.12's eager start.

    Until it first waits it runs in its caller's task, so it must set no timeout.
    """
    try:
        awaited = work.send(None)
    except StopIteration:
        return None

    @types.coroutine
    def resume() -> Generator[Any, None, None]:
        with suppress(Exception):  # ``work`` meets it when it reads its future
            yield awaited
        yield from work

    async def finish() -> None:
        await resume()

    task = spawn(finish())
    task.add_done_callback(lambda _: work.close())  # if it was cancelled before ``work`` went on
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)
