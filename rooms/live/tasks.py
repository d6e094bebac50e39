"""Background tasks that belong to the server, not to whichever request happened to start them."""

import asyncio
import logging
from collections.abc import Coroutine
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


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)
