"""How a bot aims, with a person's reaction time, turning speed and inaccuracy."""

from collections import deque
from random import Random

from arena.body import RELOAD_MS
from arena.geometry import Pose, turn_between

REACTION_MS = 300
"""From a target coming into sight to the first shot."""
LAG_MS = 150
"""The bot aims by a target's place and speed this long ago, so a change of direction makes it miss."""
TURN_SPEED = 540
"""Degrees a second."""
AIM_ERROR = 2.5
"""The standard deviation of a shot, in degrees."""


class Aim:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._target: str | None = None
        self._sightings: deque[tuple[int, Pose]] = deque()
        self._ready_at = 0
        self._error = 0.0

    def track(self, me: Pose, target: str, pose: Pose, now: int, seconds: float) -> float:
        """The heading after turning toward a target for this long."""
        if target != self._target:
            self._target = target
            self._sightings.clear()
        self._sightings.append((now, pose))
        while self._sightings[0][0] < now - 2 * LAG_MS:
            self._sightings.popleft()
        self._error = turn_between(me.heading, me.heading_to(self._predict()))
        turn = max(-TURN_SPEED * seconds, min(self._error, TURN_SPEED * seconds))
        self._error -= turn
        return (me.heading + turn) % 360

    def shot(self, heading: float, in_sight: bool, now: int) -> float | None:
        """The heading of a shot, if it is time for one."""
        if not in_sight:
            self._ready_at = max(self._ready_at, now + REACTION_MS)
        if now < self._ready_at or abs(self._error) > AIM_ERROR:
            return None
        self._ready_at = now + RELOAD_MS
        return heading + self._rng.gauss(0, AIM_ERROR)

    def _predict(self) -> Pose:
        older, old = self._sightings[0][1], self._sightings[len(self._sightings) // 2][1]
        return Pose(2 * old.x - older.x, 2 * old.z - older.z)
