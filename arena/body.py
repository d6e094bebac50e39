"""One fighter in motion: where they are, where they have just been, and how soon they may go or fire."""

from collections import deque

from msgspec import Struct

from arena.geometry import Pose
from gamehall.moves import Gesture

SPEED = 6
"""Metres a second."""
HEAD_START = 1.2
"""Metres that a round's first moves may be ahead of the server's clock."""
MOST_SAVED = 3
"""Metres that a body can save up, so that moves which the network has bunched together still pass."""

RELOAD_MS = 250
RELOAD_SLACK_MS = 200
"""A shot may come this early. The next is then due no sooner, so the rate stays at four a second."""
REWIND_MS = 200


class Step(Gesture, frozen=True):
    to: Pose
    seq: int | None = None


class Shoot(Gesture, frozen=True):
    heading: float
    seen_at: float | None = None
    has_id: bool = False
    """The client may send it again, so even a miss must leave a receipt in the journal."""


class Footprint(Struct, frozen=True, gc=False):
    pose: Pose
    until: int


class Body:
    def __init__(self, pose: Pose, now: int) -> None:
        self.pose = pose
        self._past: deque[Footprint] = deque()
        self._saved = HEAD_START
        self._moved_at = now
        self._loaded_at = now

    def reach(self, now: int) -> float:
        """How far it may go at this moment."""
        return min(MOST_SAVED, self._saved + max(0, now - self._moved_at) * SPEED / 1000)

    def move(self, to: Pose, now: int) -> None:
        self._saved = self.reach(now) - self.pose.distance_to(to)
        self._moved_at = now
        self._past.append(Footprint(self.pose, now))
        while self._past[0].until < now - REWIND_MS:
            self._past.popleft()
        self.pose = to

    def seen(self, at: float, now: int) -> Pose:
        """Where it stood at a time, taken as no earlier than the rewind allows."""
        at = max(at, now - REWIND_MS)
        return next((each.pose for each in self._past if each.until > at), self.pose)

    def fire(self, now: int) -> bool:
        if now < self._loaded_at - RELOAD_SLACK_MS:
            return False
        self._loaded_at = max(now, self._loaded_at) + RELOAD_MS
        return True
