"""The arena bot: it advances with its teammate, dodges in a fight, and takes cover when it is outgunned."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec import Struct

from arena.aim import Aim
from arena.body import SPEED
from arena.geometry import Pose
from arena.gestures import Shoot, Step
from arena.maps import Map
from arena.paths import ARRIVAL_DISTANCE, paths_on
from arena.play import Fighter
from gamehall import Gesture

MIN_RANGE, MAX_RANGE = 7, 15
"""The distances to fight at, in metres. Nearer, dodging is useless; further, the bot's shots miss."""
TEAMMATE_GAP = 2.5
"""Metres from a teammate, so that a shot which misses one does not hit the other."""
MOST_AHEAD = 4
"""A bot that is this many metres nearer to the enemy than its teammate waits for the teammate."""
WAIT_FOR_TEAMMATE_MS = 8000
"""This long into a round, the bot stops waiting for its teammate."""
DODGE_MS = (200, 450)
PLAN_MS = 400
HIDE_MS = 1500
HIDE_AGAIN_MS = 4000
COVER_WITHIN = 5
LONGEST_TICK_MS = 100


class Sight(Struct, frozen=True):
    """What every player's screen shows: the living, where they stand, and their hp."""

    me: Fighter
    mate: Fighter | None
    enemies: tuple[Fighter, ...]

    @classmethod
    def of(cls, me: Fighter, fighters: Iterable[Fighter]) -> "Sight":
        mate, enemies = None, []
        for each in fighters:
            if each.hp and each.team != me.team:
                enemies.append(each)
            elif each.hp and each.seat != me.seat:
                mate = each
        return cls(me, mate, tuple(enemies))


class Bot:
    """One bot for one round."""

    def __init__(self, arena_map: Map, rng: Random, now: int) -> None:
        self._map = arena_map
        self._paths = paths_on(arena_map)
        self._rng = rng
        self._aim = Aim(rng)
        self._began_at = self._acted_at = now
        self._first_corner: Pose | None = None
        self._is_past_first_corner = False
        self._waypoint: Pose | None = None
        self._plan_until = 0
        self._side = rng.choice((-1, 1))
        self._dodge_until = 0
        self._cover: Pose | None = None
        self._hid_at = now - HIDE_AGAIN_MS

    def act(self, sight: Sight, now: int) -> Iterator[Gesture]:
        seconds = max(0, min(now - self._acted_at, LONGEST_TICK_MS)) / 1000
        self._acted_at = now
        if not sight.enemies:
            return
        me, pace = sight.me.pose, SPEED * seconds
        threats = [enemy for enemy in sight.enemies if self._map.in_sight(me, enemy.pose)]
        target = min(threats or sight.enemies, key=lambda enemy: enemy.hp / 10 + me.distance_to(enemy.pose))
        self._consider_cover(sight, threats, now)
        if self._cover:
            to = self._walk(me, self._cover, pace, now)
        elif threats:
            to = self._dodge(sight, target.pose, pace, now)
        else:
            to = self._walk(me, self._goal(sight, target.pose, now), pace, now)
        heading = self._aim.track(to, target.seat, target.pose, now, seconds)
        yield Step.onto(to.facing(heading))
        if (shot := self._aim.shot(heading, bool(threats), now)) is not None:
            yield Shoot.toward(shot)

    def _goal(self, sight: Sight, target: Pose, now: int) -> Pose:
        """Where to go while no enemy is in sight: first some corner of its own half, for variety."""
        me = sight.me.pose
        if not self._is_past_first_corner:
            self._first_corner = self._first_corner or self._rng.choice(
                self._corners_nearer(me, target) or [me]
            )
            self._is_past_first_corner = me.distance_to(self._first_corner) < ARRIVAL_DISTANCE
            return self._first_corner
        may_wait = now < self._began_at + WAIT_FOR_TEAMMATE_MS
        if (
            may_wait
            and sight.mate
            and sight.mate.pose.distance_to(target) > me.distance_to(target) + MOST_AHEAD
        ):
            return me
        return target

    def _corners_nearer(self, me: Pose, target: Pose) -> list[Pose]:
        return [each for each in self._paths.corners if me.distance_to(each) < target.distance_to(each)]

    def _consider_cover(self, sight: Sight, threats: list[Fighter], now: int) -> None:
        """Hiding heals nothing, but it brings the enemy round a corner one at a time."""
        if now >= self._hid_at + HIDE_MS:
            self._cover = None
        if not threats or now < self._hid_at + HIDE_AGAIN_MS or not self._is_outgunned(sight, threats):
            return
        me = sight.me.pose
        for corner in sorted(self._paths.corners, key=me.distance_to):
            if me.distance_to(corner) > COVER_WITHIN:
                return
            if not any(self._map.in_sight(corner, enemy.pose) for enemy in threats):
                self._cover, self._hid_at, self._waypoint = corner, now, None
                return

    def _is_outgunned(self, sight: Sight, threats: list[Fighter]) -> bool:
        mate = sight.mate
        support = mate.hp if mate and any(self._map.in_sight(mate.pose, each.pose) for each in threats) else 0
        return sum(enemy.hp for enemy in threats) > 1.5 * (sight.me.hp + support)

    def _walk(self, me: Pose, goal: Pose, pace: float, now: int) -> Pose:
        if me.distance_to(goal) < ARRIVAL_DISTANCE:
            return me
        if (
            self._waypoint is None
            or now >= self._plan_until
            or me.distance_to(self._waypoint) < ARRIVAL_DISTANCE
        ):
            self._waypoint, self._plan_until = self._paths.next_waypoint(me, goal), now + PLAN_MS
        return self._stride(me, me.heading_to(self._waypoint), min(pace, me.distance_to(self._waypoint)))

    def _dodge(self, sight: Sight, target: Pose, pace: float, now: int) -> Pose:
        self._waypoint, self._is_past_first_corner = None, True
        me, distance = sight.me.pose, sight.me.pose.distance_to(target)
        angle = 125 if distance < MIN_RANGE else 50 if distance > MAX_RANGE else 90
        toward = me.heading_to(target)
        if now >= self._dodge_until:
            self._side, self._dodge_until = -self._side, now + self._rng.randint(*DODGE_MS)
            if sight.mate and (mate := sight.mate.pose).distance_to(me) < TEAMMATE_GAP:
                self._side = max(
                    (self._side, -self._side),
                    key=lambda side: mate.distance_to(me.facing(toward + side * angle).ahead(1)),
                )
        return self._stride(me, (toward + self._side * angle) % 360, pace)

    def _stride(self, me: Pose, heading: float, metres: float) -> Pose:
        """A step that veers as little as it must to get past a wall."""
        for veer in (0, 30, -30, 60, -60, 90, -90):
            to = me.facing(heading + veer).ahead(metres)
            if self._map.allows(me, to):
                return to.facing(me.heading)
        return me
