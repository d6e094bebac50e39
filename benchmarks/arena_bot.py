"""How often a team of arena bots wins: `python -m benchmarks.arena_bot [matches]`."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from random import Random
from typing import Protocol

from arena.aim import Aim
from arena.body import RELOAD_MS, SPEED
from arena.bot import Bot, Sight
from arena.game import GAME
from arena.geometry import Pose
from arena.gestures import Shoot, Step
from arena.maps import MAPS, Map, MapName
from arena.play import Stage
from benchmarks.intervals import wilson
from gamehall.moves import Gesture
from tests.harness.arena import Bout

TICK = GAME.tick_ms / 1000


class Pilot(Protocol):
    def act(self, sight: Sight, now: int) -> Iterator[Gesture]: ...


def straight_at(ground: Map, me: Pose, target: Pose) -> Pose:
    """A step toward the target, sliding along any wall in the way."""
    to = me.facing(me.heading_to(target)).ahead(min(SPEED * TICK, me.distance_to(target)))
    tries = (to, Pose(to.x, me.z), Pose(me.x, to.z))
    return next((each for each in tries if ground.allows(me, each)), me).facing(me.heading)


class Walker:
    """Walks straight at the nearest enemy and fires, with the same hand and eye as the bot."""

    def __init__(self, ground: Map, rng: Random, now: int) -> None:
        self._map, self._aim = ground, Aim(rng)

    def act(self, sight: Sight, now: int) -> Iterator[Gesture]:
        target = min(sight.enemies, key=lambda enemy: sight.me.pose.distance_to(enemy.pose))
        to = straight_at(self._map, sight.me.pose, target.pose)
        heading = self._aim.track(to, target.seat, target.pose, now, TICK)
        yield Step.onto(to.facing(heading))
        if (shot := self._aim.shot(heading, self._map.in_sight(to, target.pose), now)) is not None:
            yield Shoot.toward(shot)


class Marksman:
    """Walks likewise and never stops firing, dead on where the enemy was some ticks ago."""

    def __init__(self, ground: Map, ticks_late: int) -> None:
        self._map, self._loaded_at = ground, 0
        self._seen: deque[Pose] = deque(maxlen=ticks_late + 1)

    def act(self, sight: Sight, now: int) -> Iterator[Gesture]:
        self._seen.append(min((enemy.pose for enemy in sight.enemies), key=sight.me.pose.distance_to))
        to = straight_at(self._map, sight.me.pose, self._seen[-1])
        yield Step.onto(to)
        if now >= self._loaded_at:
            self._loaded_at = now + RELOAD_MS
            yield Shoot.toward(to.heading_to(self._seen[0]))


Maker = Callable[[Map, Random, int], Pilot]

RIVALS: dict[str, Maker] = {
    "the bot's own aim": Walker,
    "perfect aim, 200 ms late": lambda ground, rng, now: Marksman(ground, 4),
    "perfect aim, at once": lambda ground, rng, now: Marksman(ground, 0),
}


def bots_win(rival: Maker, ground: MapName, number: int) -> bool:
    """One match under the default options, through the real rules. The bots change sides each time."""
    bout, rng, ours = Bout(seed=number, map=ground.value), Random(number), number % 2 + 1
    while bout.table.playing:
        bout.wait((bout.play.deadline - bout.now) / 1000)
        pilots = {
            each.seat: (Bot if each.team == ours else rival)(MAPS[ground], rng, bout.now)
            for each in bout.play.fighters
        }
        while bout.play.stage is Stage.ROUND_ONGOING:
            for seat in rng.sample(list(pilots), len(pilots)):
                fighters = bout.motion.overlay(bout.table).current.play.fighters
                me = next(each for each in fighters if each.seat == seat)
                if me.hp and bout.play.stage is Stage.ROUND_ONGOING:
                    for gesture in pilots[seat].act(Sight.of(me, fighters), bout.now):
                        bout.act(seat, gesture)
            bout.wait(TICK)
    return bout.table.current.result.winner_team == ours


def main(matches: int) -> None:
    for name, rival in RIVALS.items():
        for ground in MapName:
            wins = sum(bots_win(rival, ground, number) for number in range(matches))
            low, high = wilson(wins, matches)
            print(f"{name}, {ground}: {wins} of {matches} (95% interval {low:.0%} to {high:.0%})", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
