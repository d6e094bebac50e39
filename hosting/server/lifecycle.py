"""Start the live runtime once, and stop it in bounded time."""

import asyncio
import gc
import logging
import sys

from django.conf import settings

from hosting import monitoring, open_files  # noqa: F401 (it registers its job)
from hosting.server.preparation import migrate
from rooms.live import runtime

logger = logging.getLogger(__name__)

PING_SECONDS = 15
"""A silent socket is pinged after this long, and dropped after as long again without a pong."""
DRAIN_SECONDS = 15
LAST_REQUESTS_SECONDS = 3
STATEMENT_SECONDS = 5
SWITCH_SECONDS = 0.001
"""After each statement, the journal's thread waits this long for a busy event loop. Python's own is 5 ms."""
COLLECTOR_THRESHOLDS = (5000, 4)
"""Higher ones let the garbage of closed sockets pile up for a quarter of an hour."""

_starting = asyncio.Lock()
_started = asyncio.Event()


async def start() -> None:
    if _started.is_set():
        return
    async with _starting:
        if _started.is_set():
            return
        await asyncio.to_thread(migrate)
        _calm_the_collector()
        sys.setswitchinterval(SWITCH_SECONDS)
        await runtime.start()
        monitoring.start()
        if settings.USES_POSTGRESQL:
            from hosting.postgresql import ImpatientConnection  # noqa: PLC0415 (slow to import)

            ImpatientConnection.patience = STATEMENT_SECONDS
        _started.set()


def _calm_the_collector() -> None:
    """A collection holds up every table.

    So none looks at what was imported, and a move's objects get time to die before one counts them as old.
    """
    gc.freeze()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)


async def stop() -> None:
    try:
        await asyncio.wait_for(runtime.stop(), DRAIN_SECONDS)
    except TimeoutError:
        logger.warning("Rooms were still busy after %s seconds; stopping anyway", DRAIN_SECONDS)
