"""Refuse new games and watchers while the event loop is late, so that running games are served first."""

import asyncio
import logging
import time
from collections import deque
from statistics import median

from django.conf import settings

from accounts import metrics
from gamehall.refusal import Refusal
from rooms.live.runtime import hub

logger = logging.getLogger(__name__)

SAMPLE_SECONDS = 0.05
SAMPLES_TO_CLOSE, SAMPLES_TO_OPEN = 9, 60
"""The median of several ignores a single stall. Opening takes more, so that the state does not oscillate."""
FEWEST_SOCKETS = 100
"""With fewer sockets, lag comes from a slow machine, and refusing people would not help."""


class Governor:
    """Decides from the event loop's lag whether the hall is full."""

    def __init__(self, most_lag: float) -> None:
        self.is_full = False
        self._most_lag = most_lag
        self._lags = deque([0.0] * SAMPLES_TO_CLOSE, SAMPLES_TO_CLOSE)
        self._calm_samples = 0

    def note(self, lag: float, sockets: int) -> None:
        self._lags.append(lag if sockets >= FEWEST_SOCKETS else 0)
        usual = median(self._lags)
        if usual > self._most_lag:
            self.is_full, self._calm_samples = True, 0
        elif usual > self._most_lag / 2:
            self._calm_samples = 0
        else:
            self._calm_samples += 1
            self.is_full &= self._calm_samples < SAMPLES_TO_OPEN


async def watch_the_loop() -> None:
    governor = Governor(settings.MAX_LAG_SECONDS or float("inf"))
    while True:
        due = time.monotonic() + SAMPLE_SECONDS
        await asyncio.sleep(SAMPLE_SECONDS)
        lag, was_full = max(0, time.monotonic() - due), governor.is_full
        metrics.LOOP_LAG_SECONDS.observe(lag)
        governor.note(lag, len(hub().listeners))
        if governor.is_full != was_full:
            _set_full(governor.is_full, lag)


def _set_full(is_full: bool, lag: float) -> None:
    metrics.FULL.set(is_full)
    hub().set_embargo(
        "capacity", Refusal("capacity", "the hall is full: try again shortly") if is_full else None
    )
    if is_full:
        logger.warning(
            "The hall is full, with timers %d ms late: new games and watchers are refused", 1000 * lag
        )
    else:
        logger.info("The hall has room again")
