"""Shapes and rays on the ground plane. Units are metres; heading 0 faces +z and 90 faces +x."""

import math

from msgspec import Struct


class Pose(Struct, frozen=True, array_like=True, gc=False):
    x: float
    z: float
    heading: float = 0

    def distance_to(self, other: "Pose") -> float:
        return math.hypot(other.x - self.x, other.z - self.z)

    def heading_to(self, other: "Pose") -> float:
        return math.degrees(math.atan2(other.x - self.x, other.z - self.z)) % 360

    def ahead(self, metres: float) -> "Pose":
        angle = math.radians(self.heading)
        return Pose(self.x + math.sin(angle) * metres, self.z + math.cos(angle) * metres, self.heading)

    def facing(self, heading: float) -> "Pose":
        return Pose(self.x, self.z, heading % 360)

    def coarse(self) -> "Pose":
        """To the millimetre, which is all that the journal keeps."""
        # Rounding to a whole number is several times quicker than rounding to digits.
        return Pose(round(self.x * 1000) / 1000, round(self.z * 1000) / 1000, round(self.heading * 10) / 10)


class Box(Struct, frozen=True):
    min_x: float
    min_z: float
    max_x: float
    max_z: float

    def grown(self, by: float) -> "Box":
        return Box(self.min_x - by, self.min_z - by, self.max_x + by, self.max_z + by)

    def holds(self, at: Pose) -> bool:
        return self.min_x <= at.x <= self.max_x and self.min_z <= at.z <= self.max_z

    def gap_to(self, at: Pose) -> float:
        x, z = at.x, at.z
        return math.hypot(
            self.min_x - x if x < self.min_x else x - self.max_x if x > self.max_x else 0,
            self.min_z - z if z < self.min_z else z - self.max_z if z > self.max_z else 0,
        )

    def entered_at(self, start: Pose, end: Pose) -> float | None:
        """The fraction of the way from start to end at which the line first touches this box.

        Every shot and every look of a bot comes here, so it does without calls to `min` and `max`.
        """
        x, z = start.x, start.z
        first, last = 0.0, 1.0
        if span := end.x - x:
            near, far = (self.min_x - x) / span, (self.max_x - x) / span
            if span < 0:
                near, far = far, near
            first, last = near if near > first else first, far if far < last else last  # noqa: FURB136
        elif not self.min_x <= x <= self.max_x:
            return None
        if span := end.z - z:
            near, far = (self.min_z - z) / span, (self.max_z - z) / span
            if span < 0:
                near, far = far, near
            first, last = near if near > first else first, far if far < last else last  # noqa: FURB136
        elif not self.min_z <= z <= self.max_z:
            return None
        return first if first <= last else None


def turn_between(heading: float, other: float) -> float:
    """The shorter turn from one heading to the other, from -180 to 180 degrees."""
    return (other - heading + 180) % 360 - 180


def ray_to_circle(ray: Pose, centre: Pose, radius: float) -> float | None:
    """How far a ray goes before it touches a circle: 0 from inside, None if it never does."""
    angle = math.radians(ray.heading)
    dx, dz = math.sin(angle), math.cos(angle)
    x, z = centre.x - ray.x, centre.z - ray.z
    if math.hypot(x, z) <= radius:
        return 0
    along, aside = x * dx + z * dz, x * dz - z * dx
    if along < 0 or abs(aside) > radius:
        return None
    return along - math.sqrt(radius * radius - aside * aside)
