"""Count the pushes and posts that exist only in memory, so that a clean stop can wait for them."""

import logging
from collections.abc import Callable
from functools import partial

from rooms import hooks
from rooms.live.tasks import until

logger = logging.getLogger(__name__)

STOP_SECONDS = 5

_unsent: set[object] = set()


def add() -> Callable[[], None]:
    """From any thread. Call what it returns once the message is sent or given up."""
    _unsent.add(message := object())
    return partial(_unsent.discard, message)


@hooks.stopping
async def wait() -> None:
    await until(lambda: not _unsent, STOP_SECONDS)
    if _unsent:
        logger.warning("Stopping with %s pushes or posts unsent", len(_unsent))
