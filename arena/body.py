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
HELD_UP_MS = 1000
"""Steps and shots that the network holds up for this long, and then delivers together, still pass."""
MOST_SAVED = SPEED * HELD_UP_MS / 1000 + 2
"""Metres that a body can save up: for the hold-up, and for the step that was on its way when it began."""

RELOAD_MS = 250
RELOAD_SLACK_MS = 200
"""A shot may come this early. The next is then due no sooner, so the rate stays at four a second."""
REWIND_MS = 200


class Body:
    __slots__ = ("_loaded_at", "_moved_at", "_past", "_saved", "_seen_at", "pose")

    def __init__(self, pose: Pose, now: int) -> None:
        self.pose = pose
        self._past: deque[tuple[Pose, int]] = deque()
        """Each recent pose, with the time at which it was left."""
        self._saved = HEAD_START
        self._moved_at = now
        self._loaded_at = now
        self._seen_at = -math.inf

    def move(self, to: Pose, now: int) -> bool:
        """Go there, unless that would be too fast."""
        pose, past = self.pose, self._past
        metres = math.hypot(to.x - pose.x, to.z - pose.z)
        saved = self._saved
        if now > self._moved_at:
            saved += (now - self._moved_at) * (SPEED / 1000)
        if saved > MOST_SAVED:  # noqa: PLR1730 (quicker than `min`, and every step comes here)
            saved = MOST_SAVED
        if metres > saved or metres > LONGEST_STEP:
            return False
        self.pose, self._saved, self._moved_at = to, saved - metres, now
        past.append((pose, now))
        while past[0][1] < now - REWIND_MS:
            past.popleft()
        return True

    def seen(self, at: float, now: int) -> Pose:
        """Where it stood at a time, taken as no earlier than the rewind allows."""
        at = max(at, now - REWIND_MS)
        for pose, until in self._past:
            if until > at:
                return pose
        return self.pose

    def fire(self, now: int, seen_at: float | None) -> bool:
        """Shots that arrive together were held up if the screen's own times show them well apart."""
        was_held_up = seen_at is not None and self._seen_at + RELOAD_MS / 2 <= seen_at <= now
        if now < self._loaded_at - RELOAD_SLACK_MS - (HELD_UP_MS if was_held_up else 0):
            return False
        self._loaded_at = max(now, self._loaded_at) + RELOAD_MS
        self._seen_at = now if seen_at is None else min(seen_at, now)
        return True
