"""Ways round a map's walls, along the lines between their corners."""

import math
from functools import cache
from itertools import combinations, product

from arena.geometry import Pose
from arena.maps import RADIUS, Map

ARRIVED = 0.2
"""Metres from a place that count as being there."""
_CORNER_GAP = RADIUS + 0.25
_CLEARANCE = 0.3
"""Less than a body needs, so that one which touches a wall's corner still has lines to follow."""


class Paths:
    def __init__(self, ground: Map) -> None:
        self._padded = Map(ground.name, (wall.grown(_CLEARANCE) for wall in ground.walls))
        self.corners = [
            Pose(x, z)
            for box in (wall.grown(_CORNER_GAP) for wall in ground.walls)
            for x, z in product((box.min_x, box.max_x), (box.min_z, box.max_z))
        ]
        self._between = {one: dict.fromkeys(self.corners, math.inf) | {one: 0.0} for one in self.corners}
        for one, other in combinations(self.corners, 2):
            if self._padded.in_sight(one, other):
                self._between[one][other] = self._between[other][one] = one.distance_to(other)
        for via, row in product(self.corners, self._between.values()):
            first_part = row[via]
            for corner, rest in self._between[via].items():
                row[corner] = min(row[corner], first_part + rest)

    def next_stop(self, start: Pose, goal: Pose) -> Pose:
        """Where to head for: the goal if the way is clear, or else on toward the corner nearest to it."""
        if self._padded.in_sight(start, goal):
            return goal
        to_go = self._between[self._first_in_sight(goal, sorted(self.corners, key=goal.distance_to))]
        ways = sorted(self.corners, key=lambda corner: start.distance_to(corner) + to_go[corner])
        return self._first_in_sight(start, [each for each in ways if start.distance_to(each) >= ARRIVED])

    def _first_in_sight(self, eye: Pose, corners: list[Pose]) -> Pose:
        return next((corner for corner in corners if self._padded.in_sight(eye, corner)), corners[0])


@cache
def paths_on(ground: Map) -> Paths:
    return Paths(ground)
