"""Ways round a map's walls, along the lines between their corners."""

import math
from functools import cache
from itertools import product

from arena.geometry import Pose
from arena.maps import RADIUS, Map

ARRIVAL_DISTANCE = 0.2
"""Metres from a place that count as being there."""
_CORNER_GAP = RADIUS + 0.25
_CLEARANCE = 0.3
"""Less than a fighter's radius, so that a fighter who touches a wall can still see a corner to go to."""


class Paths:
    def __init__(self, arena_map: Map) -> None:
        self._padded = Map(arena_map.name, (wall.grown(_CLEARANCE) for wall in arena_map.walls))
        self.corners = [
            Pose(x, z)
            for box in (wall.grown(_CORNER_GAP) for wall in arena_map.walls)
            for x, z in product((box.min_x, box.max_x), (box.min_z, box.max_z))
        ]
        self._between = [
            [
                one.distance_to(other) if self._padded.in_sight(one, other) else math.inf
                for other in self.corners
            ]
            for one in self.corners
        ]
        for via, onward in enumerate(self._between):  # Floyd and Warshall's shortest paths
            for row in self._between:
                row[:] = [min(best, row[via] + rest) for best, rest in zip(row, onward, strict=True)]

    def next_waypoint(self, start: Pose, goal: Pose) -> Pose:
        """Where to head for: the goal if the way is clear, or else on toward the corner nearest to it."""
        if self._padded.in_sight(start, goal):
            return goal
        to_go = self._between[self._nearest_in_sight(goal, self._distances(goal))]
        ways = [
            there + on if there >= ARRIVAL_DISTANCE else math.inf
            for there, on in zip(self._distances(start), to_go, strict=True)
        ]
        return self.corners[self._nearest_in_sight(start, ways)]

    def _distances(self, start: Pose) -> list[float]:
        x, z = start.x, start.z
        return [math.hypot(corner.x - x, corner.z - z) for corner in self.corners]

    def _nearest_in_sight(self, eye: Pose, metres: list[float]) -> int:
        """The index of the visible corner with the fewest `metres`."""
        order = sorted(range(len(metres)), key=metres.__getitem__)
        return next((index for index in order if self._padded.in_sight(eye, self.corners[index])), order[0])


@cache
def paths_on(arena_map: Map) -> Paths:
    return Paths(arena_map)
