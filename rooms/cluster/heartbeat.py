"""Keeps this worker's leases alive, and says when it can no longer be sure of them."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextvars import Context

from rooms.cluster import leases, revocations, timing
from rooms.cluster.bus import Bus
from rooms.cluster.routine import Routine
from rooms.live.audience import Revocation

logger = logging.getLogger(__name__)


class Heartbeat:
    """A beat needs Redis as well as PostgreSQL: an owner that others cannot reach must make way."""

    def __init__(self, bus: Bus, on_lapse: Callable[[], None], revoke: Callable[[Revocation], None]) -> None:
        self.routine = Routine("heartbeat", self.beat)
        self.lapses = 0
        """Whatever was begun before the latest lapse is void."""
        self._bus = bus
        self._on_lapse = on_lapse
        self._revoke = revoke
        self._notices = revocations.Reader()
        self._sure_until = 0.0
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def is_sure(self) -> bool:
        """Read off the clock, since after a pause any callback may run before the alarm does."""
        return time.monotonic() < self._sure_until

    async def start(self) -> None:
        await self.routine.query(self._notices.skip_the_past)
        await self.beat()
        if not self._bus.is_up:
            logger.warning("Redis does not answer, so this worker takes no players until it does")
        self.routine.start()

    def stop(self) -> None:
        self.routine.stop()
        if self._alarm:
            self._alarm.cancel()

    async def beat(self) -> None:
        if not await self._bus.check():
            return
        for revocation in await self.routine.query(self._notices.unread):
            self._revoke(revocation)
        asked_at = time.monotonic()
        was_alive = await self.routine.query(leases.renew, self._bus.worker)
        if self._alarm and not (was_alive and self.is_sure):
            self._lapse()
        if self._alarm:
            self._alarm.cancel()
        elif self.lapses:
            logger.info("Worker %s is back in touch", self._bus.worker)
        self._sure_until = asked_at + timing.SURE_SECONDS
        delay = self._sure_until - time.monotonic()
        self._alarm = asyncio.get_running_loop().call_later(delay, self._lapse, context=Context())

    def _lapse(self) -> None:
        cause = "PostgreSQL is away or this process stalled" if self._bus.is_up else "Redis is away"
        logger.warning("Worker %s gives up its rooms: %s", self._bus.worker, cause)
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._sure_until = None, 0.0
        self.lapses += 1
        self._on_lapse()
