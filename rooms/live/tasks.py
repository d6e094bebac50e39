"""Background tasks that belong to the server, not to whichever request happened to start them."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from gamehall.refusal import Refusal
from rooms.live.messages import Outcome, Reply
from rooms.live.refusals import server_error

logger = logging.getLogger(__name__)

_running: set[asyncio.Task[None]] = set()  # the loop keeps only weak references


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # An empty context: a request's own holds its language, its database connection and its thread.
    task = asyncio.get_running_loop().create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def call_later(seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
    """A timer that, like a spawned task, keeps nothing of the request that set it."""
    return asyncio.get_running_loop().call_later(seconds, callback, context=Context())


async def until(condition: Callable[[], bool], seconds: float) -> None:
    """Wait for a condition that nothing announces, or give up quietly."""
    for _ in range(round(seconds * 50)):
        if condition():
            return
        await asyncio.sleep(0.02)


def reply_with(work: Coroutine[Any, Any, Outcome], reply: Reply) -> None:
    """Run ``work`` in the background, and reply with what comes of it."""

    async def run() -> None:
        answer: Outcome | Refusal
        try:
            answer = await work
        except Refusal as refusal:
            answer = refusal
        except Exception:
            logger.exception("An order could not be delivered")
            answer = server_error()
        reply(answer)

    spawn(run())


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)
