"""The arena bot: it hunts round walls, dodges in a fight, and ducks into cover when it is outgunned."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec import Struct

from matches.arena.aim import Aim
from matches.arena.body import SPEED, Shoot, Step
from matches.arena.geometry import Pose
from matches.arena.maps import Map
from matches.arena.paths import paths_on
from matches.arena.play import Fighter
from rooms.rules.commands import Gesture

FIGHTING_RANGE = (7, 13)
"""Metres. Any nearer and dodging fools nobody; any further and its own shots stray."""
DODGE_MS = (200, 450)
PLAN_MS = 400
HIDE_MS = 1500
HIDE_AGAIN_MS = 5000
COVER_WITHIN = 5
LONGEST_TICK_MS = 100


class Sight(Struct, frozen=True):
    """What every player's screen shows: the living, where they stand, and their hp."""

    me: Fighter
    enemies: tuple[Fighter, ...]

    @classmethod
    def of(cls, me: Fighter, fighters: Iterable[Fighter]) -> "Sight":
        return cls(me, tuple(each for each in fighters if each.hp and each.team != me.team))


class Bot:
    def __init__(self, ground: Map, rng: Random, now: int) -> None:
        self._map = ground
        self._paths = paths_on(ground)
        self._rng = rng
        self._aim = Aim(rng)
        self._acted_at = now
        self._stop: Pose | None = None
        self._plan_until = 0
        self._side = rng.choice((-1, 1))
        self._dodge_until = 0
        self._cover: Pose | None = None
        self._hid_at = now - HIDE_AGAIN_MS

    def act(self, sight: Sight, now: int) -> Iterator[Gesture]:
        seconds = max(0, min(now - self._acted_at, LONGEST_TICK_MS)) / 1000
        self._acted_at = now
        me = sight.me.pose
        threats = [enemy for enemy in sight.enemies if self._map.in_sight(me, enemy.pose)]
        if not sight.enemies:
            return
        target = min(threats or sight.enemies, key=lambda enemy: enemy.hp / 10 + me.distance_to(enemy.pose))
        self._consider_cover(sight, threats, now)
        if self._cover:
            to = self._walk(me, self._cover, seconds, now)
        elif threats:
            to = self._dodge(me, target.pose, seconds, now)
        else:
            to = self._walk(me, target.pose, seconds, now)
        heading = self._aim.track(to, target.seat, target.pose, now, seconds)
        yield Step(to.facing(heading))
        if (shot := self._aim.shot(heading, bool(threats), now)) is not None:
            yield Shoot(shot)

    def _consider_cover(self, sight: Sight, threats: list[Fighter], now: int) -> None:
        """Hiding heals nothing, but it brings the enemy round a corner one at a time."""
        if now >= self._hid_at + HIDE_MS:
            self._cover = None
        if now < self._hid_at + HIDE_AGAIN_MS or sum(enemy.hp for enemy in threats) <= sight.me.hp + 20:
            return
        me = sight.me.pose
        near = sorted(
            (each for each in self._paths.corners if me.distance_to(each) < COVER_WITHIN), key=me.distance_to
        )
        for corner in near:
            if not any(self._map.in_sight(corner, enemy.pose) for enemy in threats):
                self._cover, self._hid_at, self._stop = corner, now, None
                return

    def _walk(self, me: Pose, goal: Pose, seconds: float, now: int) -> Pose:
        if me.distance_to(goal) < 0.2:
            return me
        if self._stop is None or now >= self._plan_until or me.distance_to(self._stop) < 0.2:
            self._stop, self._plan_until = self._paths.next_stop(me, goal), now + PLAN_MS
        return self._stride(me, me.heading_to(self._stop), min(SPEED * seconds, me.distance_to(self._stop)))

    def _dodge(self, me: Pose, target: Pose, seconds: float, now: int) -> Pose:
        self._stop = None
        if now >= self._dodge_until:
            self._side, self._dodge_until = -self._side, now + self._rng.randint(*DODGE_MS)
        nearest, furthest = FIGHTING_RANGE
        distance = me.distance_to(target)
        angle = 125 if distance < nearest else 45 if distance > furthest else 90
        return self._stride(me, me.heading_to(target) + self._side * angle, SPEED * seconds)

    def _stride(self, me: Pose, heading: float, metres: float) -> Pose:
        """A step that veers as little as it must to get past a wall."""
        for veer in (0, 30, -30, 60, -60, 90, -90):
            to = me.facing(heading + veer).ahead(metres)
            if self._map.allows(me, to):
                return to.facing(me.heading)
        return me
