"""The two maps, and where a body or a shot can go on them."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from arena.geometry import Box, Pose

RADIUS = 0.5
_ROUNDING = 0.01
"""A client that slides along a wall may be this far into it."""
_PATH_MARGIN = 0.1
"""Moves are samples of a curve, so the line between two of them may cut closer to a corner than a body."""

BOUNDS = Box(-2, -9, 32, 11)
SPAWNS = {
    1: (Pose(0, 0, 90), Pose(0, 2, 90)),
    2: (Pose(30, 0, 270), Pose(30, 2, 270)),
}


class MapName(StrEnum):
    YARD = "yard"
    OPEN = "open"


class Map:
    def __init__(self, name: MapName, walls: Iterable[Box] = ()) -> None:
        self.name = name
        self.walls = tuple(walls)
        self._floor = BOUNDS.grown(_ROUNDING - RADIUS)
        self._padded = tuple((wall, wall.grown(_PATH_MARGIN)) for wall in self.walls)

    def allows(self, start: Pose, end: Pose) -> bool:
        """Whether a body can go straight from one place to another."""
        if not self._floor.holds(end):
            return False
        for wall, padded in self._near(start, end):
            if wall.gap_to(end) < RADIUS - _ROUNDING or padded.entered_at(start, end) is not None:
                return False
        return True

    def clear_part(self, start: Pose, end: Pose) -> float:
        """The fraction of a line that comes before the first wall."""
        hits = (wall.entered_at(start, end) for wall, _ in self._near(start, end))
        return min((hit for hit in hits if hit is not None), default=1)

    def in_sight(self, one: Pose, other: Pose) -> bool:
        return self.clear_part(one, other) == 1

    def _near(self, start: Pose, end: Pose) -> list[tuple[Box, Box]]:
        left, right = min(start.x, end.x) - RADIUS, max(start.x, end.x) + RADIUS
        low, high = min(start.z, end.z) - RADIUS, max(start.z, end.z) + RADIUS
        return [
            (wall, padded)
            for wall, padded in self._padded
            if wall.min_x <= right and wall.max_x >= left and wall.min_z <= high and wall.max_z >= low
        ]


def _mirrored(*quarter: Box) -> Iterator[Box]:
    """Walls and their images across both middle lines, so that no spawn is better than another."""
    width, depth = BOUNDS.min_x + BOUNDS.max_x, BOUNDS.min_z + BOUNDS.max_z
    for wall in quarter:
        for left, right in sorted({(wall.min_x, wall.max_x), (width - wall.max_x, width - wall.min_x)}):
            for low, high in sorted({(wall.min_z, wall.max_z), (depth - wall.max_z, depth - wall.min_z)}):
                yield Box(left, low, right, high)


MAPS = {
    MapName.OPEN: Map(MapName.OPEN),
    MapName.YARD: Map(
        MapName.YARD,
        _mirrored(
            Box(4, -1.5, 5, 3.5),
            Box(3.5, -6.5, 5.5, -5),
            Box(9, -6, 10, -2),
            Box(13, -5.5, 17, -4.5),
            Box(13.5, -0.5, 16.5, 2.5),
        ),
    ),
}
