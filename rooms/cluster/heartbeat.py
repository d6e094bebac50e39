"""Keeps this worker's leases alive, and reports when they may have expired."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from contextvars import Context

from django.db import Error

from rooms.cluster import leases, timing
from rooms.cluster.bus import Bus
from rooms.live.blocking import reconnect
from rooms.live.tasks import until

logger = logging.getLogger(__name__)


class Heartbeat:
    """It beats on a thread of its own, so that a busy event loop does not cost a worker its rooms.

    It needs Redis as well as PostgreSQL, since an owner that others cannot reach must make way.
    """

    def __init__(self, bus: Bus, on_lapse: Callable[[], None]) -> None:
        self.lapses = 0
        """How often the leases have lapsed. Work begun before the latest lapse must be dropped."""
        self._bus = bus
        self._on_lapse = on_lapse
        self._loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._beat, name="heartbeat", daemon=True)
        self._resigning = threading.Event()
        self._renewed_at = float("-inf")
        self._alarm: asyncio.TimerHandle | None = None  # set while the leases are valid

    @property
    def lease_is_valid(self) -> bool:
        """Read off the clock, since after a pause any callback may run before the alarm does."""
        return self._alarm is not None and self._seconds_left() > 0

    async def start(self) -> None:
        self._thread.start()
        if await self._bus.check():
            await until(lambda: self.lease_is_valid, timing.LEASE_VALID_SECONDS)
        else:
            logger.warning(
                "Redis does not answer (%s), so this worker takes no players yet", self._bus.trouble
            )

    async def resign(self) -> None:
        """Free this worker's rooms now, rather than when their leases run out."""
        self._resigning.set()
        await until(lambda: not self._thread.is_alive(), timing.LEASE_VALID_SECONDS)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        self._on_lapse()

    def _seconds_left(self) -> float:
        return min(self._renewed_at, self._bus.heard_at) + timing.LEASE_VALID_SECONDS - time.monotonic()

    # On the thread.

    def _beat(self) -> None:
        while not self._resigning.wait(timing.BEAT_SECONDS if self._alarm else timing.BEAT_SECONDS / 5):
            if (asked_at := time.monotonic()) < self._bus.heard_at + timing.LEASE_VALID_SECONDS:
                self._renew(asked_at)
        try:
            leases.resign(self._bus.worker)
        except Error:
            logger.warning(
                "Worker %s cannot hand its rooms over: their leases will run out", self._bus.worker
            )

    def _renew(self, asked_at: float) -> None:
        try:
            if leases.renew(self._bus.worker):
                self._loop.call_soon_threadsafe(self._note_renewal, asked_at)
            else:
                self._loop.call_soon_threadsafe(self._lapse)
                leases.enrol(self._bus.worker)
        except Error:
            reconnect()

    # On the loop.

    def _note_renewal(self, asked_at: float) -> None:
        self._renewed_at = asked_at
        if self._alarm is None and self._seconds_left() > 0:
            if self.lapses:
                logger.info("Worker %s is back in touch", self._bus.worker)
            self._set_alarm()

    def _set_alarm(self) -> None:
        if (seconds := self._seconds_left()) > 0:
            self._alarm = self._loop.call_later(seconds, self._set_alarm, context=Context())
        else:
            self._lapse()

    def _lapse(self) -> None:
        if self._alarm is None or self._resigning.is_set():
            return
        self.lapses += 1
        cause = (
            "PostgreSQL is away, or this process stalled"
            if self._bus.is_up
            else f"Redis is away ({self._bus.trouble})"
        )
        logger.warning("Worker %s gives up its rooms: %s", self._bus.worker, cause)
        self.stop()
