"""Ways round a map's walls, along the lines between their corners."""

import math
from functools import cache
from itertools import product

from matches.arena.geometry import Pose
from matches.arena.maps import RADIUS, Map

_CORNER_GAP = RADIUS + 0.25


class Paths:
    def __init__(self, ground: Map) -> None:
        self._obstacles = [wall.grown(RADIUS / math.sqrt(2) - 0.05) for wall in ground.walls]
        self.corners = [
            Pose(x, z)
            for box in (wall.grown(_CORNER_GAP) for wall in ground.walls)
            for x, z in product((box.min_x, box.max_x), (box.min_z, box.max_z))
        ]
        self._between = [[self._straight(one, other) for other in self.corners] for one in self.corners]
        for via, one, other in product(range(len(self.corners)), repeat=3):
            through = self._between[one][via] + self._between[via][other]
            self._between[one][other] = min(self._between[one][other], through)

    def next_stop(self, start: Pose, goal: Pose) -> Pose:
        """Where to head for on the shortest way to the goal."""
        if self._straight(start, goal) < math.inf:
            return goal
        last_legs = [self._straight(corner, goal) for corner in self.corners]
        ways = [
            (first_leg + min(map(sum, zip(onward, last_legs, strict=True))), index)
            for index, (corner, onward) in enumerate(zip(self.corners, self._between, strict=True))
            if 0.2 < (first_leg := self._straight(start, corner)) < math.inf
        ]
        return self.corners[min(ways)[1]] if ways else goal

    def _straight(self, start: Pose, end: Pose) -> float:
        blocked = any(box.entered_at(start, end) is not None for box in self._obstacles)
        return math.inf if blocked else start.distance_to(end)


@cache
def paths_on(ground: Map) -> Paths:
    return Paths(ground)
