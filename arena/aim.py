"""A bot's hand and eye: late to notice, slow to turn, and never quite steady."""

from collections import deque
from random import Random

from arena.body import RELOAD_MS
from arena.geometry import Pose, turn_between

NOTICE_MS = 300
"""From a target coming into sight to the first shot."""
LAG_MS = 150
"""It follows where a target was this long ago and how it was moving, so a change of direction fools it."""
TURN_SPEED = 540
"""Degrees a second."""
TREMOR = 2.5
"""The standard deviation of a shot, in degrees."""


class Aim:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._target: str | None = None
        self._glimpses: deque[tuple[int, Pose]] = deque()
        self._ready_at = 0
        self._error = 0.0

    def track(self, me: Pose, target: str, pose: Pose, now: int, seconds: float) -> float:
        """The heading after turning toward a target for this long."""
        if target != self._target:
            self._target = target
            self._glimpses.clear()
        self._glimpses.append((now, pose))
        while self._glimpses[0][0] < now - 2 * LAG_MS:
            self._glimpses.popleft()
        self._error = turn_between(me.heading, me.heading_to(self._guess()))
        turn = max(-TURN_SPEED * seconds, min(self._error, TURN_SPEED * seconds))
        self._error -= turn
        return (me.heading + turn) % 360

    def shot(self, heading: float, in_sight: bool, now: int) -> float | None:
        """The heading of a shot, if it is time for one."""
        if not in_sight:
            self._ready_at = max(self._ready_at, now + NOTICE_MS)
        if now < self._ready_at or abs(self._error) > TREMOR:
            return None
        self._ready_at = now + RELOAD_MS
        return heading + self._rng.gauss(0, TREMOR)

    def _guess(self) -> Pose:
        older, old = self._glimpses[0][1], self._glimpses[len(self._glimpses) // 2][1]
        return Pose(2 * old.x - older.x, 2 * old.z - older.z)
