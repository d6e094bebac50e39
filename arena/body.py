"""One fighter in motion: where they are, where they have just been, and how soon they may go or fire."""

import math
from collections import deque

from arena.geometry import Pose

SPEED = 6
"""Metres a second."""
LONGEST_STEP = 3
"""Metres. Anything longer is a teleport, however long the fighter has waited."""
HEAD_START = 1.2
"""Metres that a round's first steps may be ahead of the server's clock."""
NETWORK_DELAY_MS = 1000
"""Steps and shots that the network delays for this long, and then delivers together, are accepted."""
MOST_ALLOWANCE = SPEED * NETWORK_DELAY_MS / 1000 + 2
"""The metres that a fighter may cover at once after a network delay, with one more step."""

RELOAD_MS = 250
RELOAD_SLACK_MS = 200
"""A shot may come this early. The next is then due no sooner, so the rate stays at four a second."""
REWIND_MS = 200


class Body:
    __slots__ = ("_allowance", "_loaded_at", "_moved_at", "_past", "_seen_at", "pose")

    def __init__(self, pose: Pose, now: int) -> None:
        self.pose = pose
        self._past: deque[tuple[Pose, int]] = deque()
        """Each recent pose, with the time at which it was left."""
        self._allowance = HEAD_START
        self._moved_at = now
        self._loaded_at = now
        self._seen_at = -math.inf

    def move(self, to: Pose, now: int) -> bool:
        """Go there, unless that would be too fast."""
        pose, past = self.pose, self._past
        metres = math.hypot(to.x - pose.x, to.z - pose.z)
        allowance = self._allowance
        if now > self._moved_at:
            allowance += (now - self._moved_at) * (SPEED / 1000)
        if allowance > MOST_ALLOWANCE:  # noqa: PLR1730 (quicker than `min`, and every step comes here)
            allowance = MOST_ALLOWANCE
        if metres > allowance or metres > LONGEST_STEP:
            return False
        self.pose, self._allowance, self._moved_at = to, allowance - metres, now
        past.append((pose, now))
        while past[0][1] < now - REWIND_MS:
            past.popleft()
        return True

    def seen(self, at: float, now: int) -> Pose:
        """Where the fighter stood at a time, though never more than `REWIND_MS` ago."""
        at = max(at, now - REWIND_MS)
        for pose, until in self._past:
            if until > at:
                return pose
        return self.pose

    def fire(self, now: int, seen_at: float | None) -> bool:
        """Fire, unless that is too soon. Shots may arrive together if their `seen_at` are well apart."""
        was_delayed = seen_at is not None and self._seen_at + RELOAD_MS / 2 <= seen_at <= now
        if now < self._loaded_at - RELOAD_SLACK_MS - (NETWORK_DELAY_MS if was_delayed else 0):
            return False
        self._loaded_at = max(now, self._loaded_at) + RELOAD_MS
        self._seen_at = now if seen_at is None else min(seen_at, now)
        return True
