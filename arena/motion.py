"""The fast side of a match: check moves, cast shots, run the bots, and report to the journal."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from msgspec.structs import replace

from arena.body import Body, Shoot, Step
from arena.bot import Bot, Sight
from arena.geometry import Pose, ray_to_circle
from arena.maps import MAPS, RADIUS
from arena.play import Fighter, Play, RoundPrepared, RoundStarted, Sample, Stage, Tracer, Trail
from arena.rules import ArenaTable, Report, fit_to_act
from gamehall.facts import Entry
from gamehall.game import Reaction, Signal
from gamehall.moves import Gesture, Order
from gamehall.refusal import Refusal

RANGE = 40
SAMPLE_MS = 250
REPORT_MS = 1000
"""Also when nothing moves: the latest entry tells recovery how much of the round had passed."""
LAST_REPORT_MS = 100
"""This close to the end of a round, so that the journal knows where it left everyone."""

_NOBODY = ""
_NOTHING = Reaction()


class Fault(StrEnum):
    TOO_FAST = "too_fast"
    BLOCKED = "blocked"


class Corrected(Signal, frozen=True):
    seat: str
    pose: Pose
    seq: int | None
    fault: Fault


class Fired(Signal, frozen=True):
    tracer: Tracer


class Stirred(Signal, frozen=True):
    sample: Sample


class ArenaMotion:
    _shown: tuple[Pose, ...]
    _sampled: tuple[Pose, ...]
    _sampled_at: int
    _reported_at: int

    def __init__(self, table: ArenaTable, now: int, rng: Random) -> None:
        self._map = MAPS[table.options.map]
        self._rng = Random(rng.getrandbits(64))
        self._line_up(table, now)

    def handle(self, table: ArenaTable, seat: str, gesture: Gesture, now: int) -> Reaction:
        play = table.current.play
        fighter = fit_to_act(play, seat)
        if isinstance(gesture, Step):
            return self._step(seat, gesture, now)
        assert isinstance(gesture, Shoot)
        return self._shoot(play, fighter, gesture, now)

    def tick(self, table: ArenaTable, now: int) -> Reaction:
        play = table.current.play
        signals: list[Signal] = []
        orders: list[Order] = []
        if play.stage is Stage.ROUND_ONGOING:
            for reaction in self._run_bots(table, now):
                signals += reaction.signals
                orders += reaction.orders
            if now >= self._sampled_at + SAMPLE_MS:
                self._sample(now)
            last_call = self._reported_at < play.deadline - LAST_REPORT_MS <= now
            if last_call or now >= self._reported_at + REPORT_MS:
                orders.append(self._report(play, _NOBODY, None, now))
        if (poses := self._poses()) != self._shown:
            self._shown = poses
            signals.append(Stirred(Sample(now, poses)))
        return Reaction(signals, orders)

    def follow(self, table: ArenaTable, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if isinstance(entry.fact, RoundPrepared | RoundStarted):
                self._line_up(table, entry.at)

    def overlay(self, table: ArenaTable) -> ArenaTable:
        match = table.current
        fighters = tuple(replace(each, pose=self._bodies[each.seat].pose) for each in match.play.fighters)
        return replace(table, match=replace(match, play=replace(match.play, fighters=fighters)))

    def _line_up(self, table: ArenaTable, now: int) -> None:
        self._bodies = {each.seat: Body(each.pose, now) for each in table.current.play.fighters}
        self._bots = {seat.id: Bot(self._map, self._rng, now) for seat in table.seats if seat.is_bot}
        self._shown = self._sampled = self._poses()
        self._sampled_at = self._reported_at = now
        self._samples: list[Sample] = []
        self._tracers: list[Tracer] = []

    def _poses(self) -> tuple[Pose, ...]:
        return tuple([body.pose for body in self._bodies.values()])

    def _step(self, seat: str, step: Step, now: int) -> Reaction:
        body = self._bodies[seat]
        if body.pose.distance_to(step.to) > body.reach(now):
            return Reaction([Corrected(seat, body.pose, step.seq, Fault.TOO_FAST)])
        if not self._map.allows(body.pose, step.to):
            return Reaction([Corrected(seat, body.pose, step.seq, Fault.BLOCKED)])
        body.move(step.to, now)
        return _NOTHING

    def _shoot(self, play: Play, shooter: Fighter, shot: Shoot, now: int) -> Reaction:
        body = self._bodies[shooter.seat]
        if not body.fire(now):
            raise Refusal("rate_limited", "you can fire four shots a second at most")
        ray = body.pose = body.pose.facing(shot.heading)
        length, struck = RANGE * self._map.clear_part(ray, ray.ahead(RANGE)), None
        for enemy in play.fighters:
            if enemy.team != shooter.team and enemy.hp:
                seen = self._bodies[enemy.seat].seen(now if shot.seen_at is None else shot.seen_at, now)
                distance = ray_to_circle(ray, seen, RADIUS)
                if distance is not None and distance < length:
                    length, struck = distance, enemy.seat
        tracer = Tracer(now, play.fighters.index(shooter), ray.coarse(), ray.ahead(length).coarse())
        self._tracers.append(tracer)
        orders = [self._report(play, shooter.seat, struck, now)] if struck or shot.has_id else []
        return Reaction([Fired(tracer)], orders)

    def _run_bots(self, table: ArenaTable, now: int) -> list[Reaction]:
        """Bots wait while no person is connected, so that nobody comes back from a restart dead."""
        if not self._bots or not any(seat.online for seat in table.humans):
            return []
        fighters = self.overlay(table).current.play.fighters
        return [
            self.handle(table, me.seat, gesture, now)
            for me in fighters
            if me.hp and me.seat in self._bots
            for gesture in self._bots[me.seat].act(Sight.of(me, fighters), now)
        ]

    def _sample(self, now: int) -> None:
        self._sampled_at = now
        if (poses := self._poses()) != self._sampled:
            self._sampled = poses
            self._samples.append(Sample(now, tuple(pose.coarse() for pose in poses)))

    def _report(self, play: Play, seat: str, struck: str | None, now: int) -> Order:
        self._sample(now)
        trail = Trail(tuple(self._samples), tuple(self._tracers))
        self._samples, self._tracers, self._reported_at = [], [], now
        return Order(Report(play.round, trail, struck), seat)
