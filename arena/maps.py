"""The two maps, and where a body or a shot can go on them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from math import floor

from arena.geometry import Box, Pose, ray_to_circle

RADIUS = 0.5
RANGE = 40
_ROUNDING = 0.01
"""A client that slides along a wall may be this far into it."""
_PATH_MARGIN = 0.1
"""Moves are samples of a curve, so the line between two of them may cut closer to a corner than a body."""
_EXTENT = 80
"""Metres from the origin within which any line on a map ends, a shot into the distance too."""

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
        padded = [(wall, wall.grown(_PATH_MARGIN)) for wall in self.walls]
        # An index of the walls by metre, as sets of bits, so that a step need not look at every wall.
        reach = [wall.grown(RADIUS) for wall in self.walls]
        self._west, self._east = _sides([(each.min_x, each.max_x) for each in reach])
        self._south, self._north = _sides([(each.min_z, each.max_z) for each in reach])
        self._by_bits = cache(lambda bits: [each for bit, each in enumerate(padded) if bits >> bit & 1])

    def allows(self, start: Pose, end: Pose) -> bool:
        """Whether a body can go straight from one place to another."""
        if not self._floor.holds(end):
            return False
        for wall, padded in self._near(start, end):
            if wall.gap_to(end) < RADIUS - _ROUNDING or padded.entered_at(start, end) is not None:
                return False
        return True

    def cast(self, ray: Pose, targets: Mapping[str, Pose]) -> tuple[Pose, str | None]:
        """Where a shot ends, and which of the targets it strikes, if any."""
        furthest, clear = ray.ahead(RANGE), 1.0
        for wall, _ in self._near(ray, furthest):
            if (hit := wall.entered_at(ray, furthest)) is not None and hit < clear:
                clear = hit
        length, struck = RANGE * clear, None
        for name, target in targets.items():
            if (distance := ray_to_circle(ray, target, RADIUS)) is not None and distance < length:
                length, struck = distance, name
        return ray.ahead(length), struck

    def in_sight(self, one: Pose, other: Pose) -> bool:
        for wall, _ in self._near(one, other):  # noqa: SIM110 (a generator would cost as much as the test)
            if wall.entered_at(one, other) is not None:
                return False
        return True

    def _near(self, start: Pose, end: Pose) -> Sequence[tuple[Box, Box]]:
        """The walls, bare and padded, that may touch a body in the rectangle between two places."""
        left, right, low, high = start.x, end.x, start.z, end.z
        if left > right:
            left, right = right, left
        if low > high:
            low, high = high, low
        bits = self._east[floor(left)] & self._west[floor(right)]
        return self._by_bits(bits & self._north[floor(low)] & self._south[floor(high)]) if bits else ()


def _sides(spans: Sequence[tuple[float, float]]) -> tuple[list[int], list[int]]:
    """For each metre of an axis: the spans that begin before its end, and those that end after its start."""
    metres = [*range(_EXTENT), *range(-_EXTENT, 0)]  # so that a negative metre is its own index too
    return (
        [sum(1 << bit for bit, (low, _) in enumerate(spans) if low <= metre + 1) for metre in metres],
        [sum(1 << bit for bit, (_, high) in enumerate(spans) if high >= metre) for metre in metres],
    )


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
