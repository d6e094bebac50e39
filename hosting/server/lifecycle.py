"""Start the live runtime once, and stop it in bounded time."""

import asyncio
import gc
import logging
import sys

from django.conf import settings

from hosting import backups, monitoring, open_files, sqlite
from hosting.server.preparation import migrate
from rooms.live import runtime
from rooms.live.periodic import Periodic

logger = logging.getLogger(__name__)

PING_SECONDS = 15
"""A silent socket is pinged after this long, and dropped after as long again without a pong."""
DRAIN_SECONDS = 15
LAST_REQUESTS_SECONDS = 3
STATEMENT_SECONDS = 5
HOUR_SECONDS = 60 * 60
SWITCH_SECONDS = 0.001
"""After each statement, the journal's thread waits this long for a busy event loop. The default is 5 ms."""
COLLECTOR_THRESHOLDS = (5000, 4)
"""Higher thresholds let the garbage of closed sockets pile up for a quarter of an hour."""

_starting = asyncio.Lock()
_started = asyncio.Event()


async def start() -> None:
    if _started.is_set():
        return
    async with _starting:
        if _started.is_set():
            return
        await asyncio.to_thread(migrate)
        _tune_garbage_collection()
        sys.setswitchinterval(SWITCH_SECONDS)
        await runtime.start()
        await monitoring.start()
        Periodic(1, open_files.warn_at_limit).start()
        Periodic(HOUR_SECONDS, lambda: asyncio.to_thread(backups.expire)).start()
        if settings.USES_POSTGRESQL:
            from hosting.postgresql import ImpatientConnection  # noqa: PLC0415 (slow to import)

            ImpatientConnection.patience = STATEMENT_SECONDS
        else:
            sqlite.start_checkpoints(settings.SQLITE_FILE)
        _started.set()


def _tune_garbage_collection() -> None:
    """Garbage collection pauses all games.

    So it skips the objects made at start-up, and runs seldom enough that a move's objects die young.
    """
    gc.freeze()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)


async def stop() -> None:
    try:
        await asyncio.wait_for(runtime.stop(), DRAIN_SECONDS)
    except TimeoutError:
        logger.warning("Rooms were still busy after %s seconds; stopping anyway", DRAIN_SECONDS)
