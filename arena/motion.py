"""What happens between journal entries: check steps, trace shots, run the bots, and report the results."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from arena import view
from arena.body import LONGEST_STEP, Body
from arena.bot import Bot, Sight
from arena.geometry import Pose
from arena.gestures import Corrected, Fault, Shoot, ShootOnce, Step, position
from arena.maps import MAPS
from arena.play import Fighter, Play, RoundPrepared, RoundStarted, Sample, Stage, Tracer, Trail
from arena.rules import ArenaTable, Report, active_fighter, is_played_by_bot
from gamehall import Entry, Gesture, Order, Reaction, Refusal, Signal

SAMPLE_MS = 250
REPORT_MS = 1000
"""A report is journaled this often even if nothing moves, so recovery knows how long the round ran."""
LAST_REPORT_MS = 100
"""A last report is made this long before a round's end, so the journal has everyone's final place."""

_NOBODY = ""
_NOTHING = Reaction()


class ArenaMotion:
    _bots: dict[str, Bot]
    _shown: tuple[Pose, ...]
    _sampled: tuple[Pose, ...]
    _sampled_at: int
    _reported_at: int

    def __init__(self, table: ArenaTable, now: int, rng: Random) -> None:
        self._map = MAPS[table.options.map]
        self._rng = Random(rng.getrandbits(64))
        self._reset(table, now)

    def handle(self, table: ArenaTable, seat: str, gesture: Gesture, now: int) -> Reaction:
        play = table.current.play
        fighter = active_fighter(play, seat)
        if isinstance(gesture, Step):
            return self._step(seat, gesture, now)
        assert isinstance(gesture, Shoot)
        return self._shoot(play, fighter, gesture, now)

    def tick(self, table: ArenaTable, now: int) -> Reaction:
        play = table.current.play
        signals: list[Signal] = []
        orders: list[Order] = []
        if play.stage is Stage.ROUND_ONGOING:
            if self._bots:
                self._run_bots(table, now, signals, orders)
            if now >= self._sampled_at + SAMPLE_MS:
                self._sample(now)
            is_last_report = self._reported_at < play.deadline - LAST_REPORT_MS <= now
            if is_last_report or now >= self._reported_at + REPORT_MS:
                orders.append(self._report(play, _NOBODY, None, now))
        if (poses := self._poses()) != self._shown:
            self._shown = poses
            signals.append(view.movement(play, Sample(now, poses)))
        return Reaction(signals, orders) if signals or orders else _NOTHING

    def follow(self, table: ArenaTable, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if isinstance(entry.fact, RoundPrepared | RoundStarted):
                self._reset(table, entry.at)
        if entries:
            self._assign_bots(table, entries[-1].at)

    def overlay(self, table: ArenaTable) -> ArenaTable:
        match = table.current
        fighters = self._with_current_poses(match.play)
        return replace(table, match=replace(match, play=replace(match.play, fighters=fighters)))

    def _reset(self, table: ArenaTable, now: int) -> None:
        self._bodies = {each.seat: Body(each.pose, now) for each in table.current.play.fighters}
        self._bots = {}
        self._assign_bots(table, now)
        self._shown = self._sampled = self._poses()
        self._sampled_at = self._reported_at = now
        self._samples: list[Sample] = []
        self._tracers: list[Tracer] = []

    def _assign_bots(self, table: ArenaTable, now: int) -> None:
        self._bots = {
            seat.id: self._bots.get(seat.id) or Bot(self._map, self._rng, now)
            for seat in table.seats
            if is_played_by_bot(table, seat)
        }
        self._has_people = any(seat.online for seat in table.humans)

    def _poses(self) -> tuple[Pose, ...]:
        return tuple([body.pose for body in self._bodies.values()])

    def _step(self, seat: str, step: Step, now: int) -> Reaction:
        body, to = self._bodies[seat], step.to
        if not self._map.allows(body.pose, to):
            is_teleport = body.pose.distance_to(to) > LONGEST_STEP
            fault = Fault.TOO_FAST if is_teleport else Fault.BLOCKED
        elif body.move(to, now):
            return _NOTHING
        else:
            fault = Fault.TOO_FAST
        return Reaction([Corrected(seat, position(body.pose), step.seq, fault)])

    def _shoot(self, play: Play, shooter: Fighter, shot: Shoot, now: int) -> Reaction:
        body = self._bodies[shooter.seat]
        if not body.fire(now, shot.seen_at):
            raise Refusal("rate_limited", "you can fire four shots a second at most")
        ray = body.pose = body.pose.facing(shot.rotation.y)
        seen_at = now if shot.seen_at is None else shot.seen_at
        enemies = {
            each.seat: self._bodies[each.seat].seen(seen_at, now)
            for each in play.fighters
            if each.hp and each.team != shooter.team
        }
        end, struck = self._map.cast(ray, enemies)
        tracer = Tracer(now, play.fighters.index(shooter), ray.coarse(), end.coarse())
        self._tracers.append(tracer)
        is_journaled = struck or isinstance(shot, ShootOnce)
        orders = [self._report(play, shooter.seat, struck, now)] if is_journaled else []
        return Reaction([view.fired(play, tracer)], orders)

    def _run_bots(self, table: ArenaTable, now: int, signals: list[Signal], orders: list[Order]) -> None:
        """Bots wait while no person is connected, so that nobody comes back from a restart dead."""
        if not self._has_people:
            return
        fighters = self._with_current_poses(table.current.play)
        for me in fighters:
            if me.hp and (bot := self._bots.get(me.seat)):
                for gesture in bot.act(Sight.of(me, fighters), now):
                    try:
                        reaction = self.handle(table, me.seat, gesture, now)
                    except Refusal:  # the person whose seat the bot has taken may have just fired
                        continue
                    if reaction is not _NOTHING:
                        signals += reaction.signals
                        orders += [replace(order, auto=True) for order in reaction.orders]

    def _with_current_poses(self, play: Play) -> tuple[Fighter, ...]:
        return tuple([replace(each, pose=self._bodies[each.seat].pose) for each in play.fighters])

    def _sample(self, now: int) -> None:
        self._sampled_at = now
        if (poses := self._poses()) != self._sampled:
            self._sampled = poses
            self._samples.append(Sample(now, tuple([pose.coarse() for pose in poses])))

    def _report(self, play: Play, seat: str, struck: str | None, now: int) -> Order:
        self._sample(now)
        trail = Trail(tuple(self._samples), tuple(self._tracers))
        self._samples, self._tracers, self._reported_at = [], [], now
        return Order(Report(play.round, trail, struck), seat)
