"""Refuse new games while the event loop or the bots are late, so that running games go first."""

import asyncio
import logging
import math
import time
from collections import deque
from statistics import median

from django.conf import settings

from accounts import metrics
from rooms.live import thinking
from rooms.live.refusals import hall_is_full
from rooms.live.runtime import hub

logger = logging.getLogger(__name__)

SAMPLE_SECONDS = 0.05
SAMPLES_TO_CLOSE, SAMPLES_TO_OPEN = 9, 60
"""The median of several ignores a single stall. Opening takes more, so that the state does not oscillate."""
SAMPLES_TO_END_HURRY = 600
"""Nobody is refused meanwhile, so this can be long enough to keep the log short."""
FEWEST_SOCKETS = 100
"""With fewer sockets, lag comes from a slow machine, and refusing people would not help."""


class Governor:
    """Decides from samples of a delay, or of another strain, whether it is over its limit."""

    def __init__(self, limit: float, samples_to_open: int = SAMPLES_TO_OPEN) -> None:
        self.is_full = False
        self._limit = limit
        self._samples_to_open = samples_to_open
        self._samples = deque([0.0] * SAMPLES_TO_CLOSE, SAMPLES_TO_CLOSE)
        self._calm_samples = 0

    def note(self, sample: float) -> None:
        self._samples.append(sample)
        usual = median(self._samples)
        if usual > self._limit:
            self.is_full, self._calm_samples = True, 0
        elif usual > self._limit / 2:
            self._calm_samples = 0
        else:
            self._calm_samples += 1
            self.is_full &= self._calm_samples < self._samples_to_open

    def changes(self, sample: float) -> bool:
        was_full = self.is_full
        self.note(sample)
        return self.is_full != was_full


class Admission:
    def __init__(self) -> None:
        self._loop = Governor(settings.MAX_LAG_SECONDS or math.inf)
        self._backlog = Governor(thinking.LATE_MS if settings.MAX_LAG_SECONDS else math.inf)
        self._hurry = Governor(0, SAMPLES_TO_END_HURRY)

    def sample(self, lag: float, sockets: int, thinker: thinking.Thinker) -> None:
        if self._loop.changes(lag if sockets >= FEWEST_SOCKETS else 0):
            _set_full(self._loop.is_full, lag)
        if self._hurry.changes(1 - thinker.move_budget):
            _set_hurried(self._hurry.is_full, thinker.waiting(thinking.Kind.MOVE))
        if self._backlog.changes(thinker.backlog_ms):
            _set_bots_full(self._backlog.is_full, thinker.backlog_ms)


async def watch() -> None:
    admission = Admission()
    while True:
        due = time.monotonic() + SAMPLE_SECONDS
        await asyncio.sleep(SAMPLE_SECONDS)
        lag = max(0, time.monotonic() - due)
        metrics.LOOP_LAG_SECONDS.observe(lag)
        admission.sample(lag, len(hub().listeners), hub().thinker)


def _set_hurried(is_hurried: bool, waiting: int) -> None:
    metrics.BOTS_HURRIED.set(is_hurried)
    if is_hurried:
        logger.warning("Bots are busy, with %d moves waiting: they think less, and reviews wait", waiting)
    else:
        logger.info("Bots think at full strength again")


def _set_bots_full(is_full: bool, backlog_ms: int) -> None:
    metrics.BOTS_FULL.set(is_full)
    hub().environment.are_bots_full = is_full
    if is_full:
        logger.warning("Bots are %d ms behind: new games against them are refused", backlog_ms)
    else:
        logger.info("Bots take new games again")


def _set_full(is_full: bool, lag: float) -> None:
    metrics.FULL.set(is_full)
    hub().set_embargo("capacity", hall_is_full() if is_full else None)
    if is_full:
        logger.warning(
            "The hall is full, with timers %d ms late: new games and watchers are refused", 1000 * lag
        )
    else:
        logger.info("The hall has room again")
