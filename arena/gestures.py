"""What a fighter does between journal entries, and what every screen is told of it at once."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from arena.geometry import Pose
from gamehall import Gesture, Signal, Wire


class Position(Wire, frozen=True, kw_only=True, gc=False):
    """A place on the field, in metres."""

    x: float
    """Along the field, from the blue side to the red."""
    y: float = 0
    """The height, which is always 0 and is ignored when sent."""
    z: float
    """Across the field."""


class Rotation(Wire, frozen=True, kw_only=True, gc=False):
    """The way that a fighter faces, in degrees."""

    x: float = 0
    """Always 0, and ignored when sent."""
    y: float
    """The heading: 0 faces +z and 90 faces +x."""
    z: float = 0
    """Always 0, and ignored when sent."""


def position(pose: Pose) -> Position:
    return Position(x=pose.x, z=pose.z)


def rotation(pose: Pose) -> Rotation:
    return Rotation(y=pose.heading)


class Step(Gesture, frozen=True, gc=False):
    """Go straight to a place nearby. A step that cannot be taken brings a `corrected` signal."""

    position: Position
    """Where to."""
    rotation: Rotation
    """Which way to face there."""
    seq: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    """A number of your own, which comes back in a correction."""

    @classmethod
    def onto(cls, pose: Pose, seq: int | None = None) -> "Step":
        return cls(Position(x=pose.x, z=pose.z), Rotation(y=pose.heading), seq)

    @property
    def to(self) -> Pose:
        return Pose(self.position.x, self.position.z, self.rotation.y % 360)


class Shoot(Gesture, frozen=True, rename="camel"):
    """Fire from where your last step ended."""

    rotation: Rotation
    """Which way."""
    seen_at: float | None = None
    """The server's time that your screen showed: enemies are taken where they stood then."""

    @classmethod
    def toward(cls, heading: float, seen_at: float | None = None) -> "Shoot":
        return cls(Rotation(y=heading), seen_at)

    def once(self) -> "Shoot":
        return ShootOnce(self.rotation, self.seen_at)


class ShootOnce(Shoot, frozen=True):
    """A shot with a requestId. Even a miss is journaled, so that a repeat of it can be recognised."""


class FighterPose(Wire, frozen=True, gc=False):
    """Where a fighter is."""

    seat: str
    """Their seat."""
    position: Position
    """Where they stand."""
    rotation: Rotation
    """Which way they face."""


class Movement(Signal, frozen=True):
    """Somebody has moved or turned. It is sent at most 20 times a second."""

    at: int
    """When, in Unix milliseconds."""
    fighters: tuple[FighterPose, ...]
    """All four."""


class Fired(Signal, frozen=True):
    """Somebody fired. If they hit, a `hit` event follows once it is saved."""

    at: int
    """When, in Unix milliseconds."""
    seat: str
    """Who fired."""
    origin: Position
    """Where the shot began."""
    end: Position
    """Where a wall, an enemy or its range stopped it."""


class Fault(StrEnum):
    TOO_FAST = "too_fast"
    BLOCKED = "blocked"


class Corrected(Signal, frozen=True):
    """A step was not taken. Only its own fighter need act on this."""

    seat: str
    """Whose step it was."""
    position: Position
    """Where they still stand."""
    seq: int | None
    """The step's own number, if it had one."""
    reason: Fault
    """Why not."""
