"""Four arena clients, which move twenty times and fire four times a second, and now and then aim well."""

import asyncio
import math
import random
from abc import abstractmethod
from dataclasses import dataclass, field
from time import perf_counter

from hosting.loadtest.table import SEATS, Table, Wire
from hosting.loadtest.target import Target, refused

STEPS_A_SECOND = 20
STEPS_A_SHOT = 5
SHOTS_A_HIT = 8
STRIDE = 0.2
LANES = (-1.75, 3.75)
"""The two lines along which a shot crosses the whole yard."""
TOO_LATE = "wrong_state"
"""The refusal of a step or a shot that crossed with a death or with the end of a round."""


class Position(Wire):
    x: float
    z: float


class Player(Wire):
    seat: str
    """The protocol's name for them."""
    position: Position
    hp: int = 100


@dataclass
class Fighter:
    name: str
    spawn_x: float = 0
    at: Position = field(default_factory=lambda: Position(0, 0))
    is_alive: bool = False
    steps: int = field(default_factory=lambda: random.randrange(STEPS_A_SHOT))
    fired_at: float = 0
    screens_behind: int = 0
    """Screens that have not shown the latest shot yet."""


class Arena(Table[str]):
    """How the clients fight, in any protocol. A screen is the match's stage."""

    game = "arena"

    def __init__(self, target: Target) -> None:
        super().__init__(target, prepSeconds=0, intermissionSeconds=0)
        self.fighters: list[Fighter] = []
        self._timed_steps: dict[float, float] = {}
        """When the last seat stepped to each x. Reading every screen's world would cost too much."""

    @abstractmethod
    async def launch(self) -> None:
        """Start the next match."""

    @abstractmethod
    def send_step(self, seat: int, position: Position, number: int) -> None: ...

    @abstractmethod
    def send_shot(self, seat: int, heading: int) -> None: ...

    async def play(self, until: float, pace: float) -> None:
        runners = [asyncio.create_task(self._run(seat, until)) for seat in SEATS]
        try:
            while perf_counter() < until:
                if self.screens[0] == "MATCH_ENDED":
                    await self.launch()
                try:
                    async with asyncio.timeout(until - perf_counter()):
                        await self.everyone_sees(lambda phase: phase == "MATCH_ENDED")
                except TimeoutError:
                    break
                self.tally.games += 1
            await self.everyone_sees(lambda _: True)
        finally:
            for runner in runners:
                runner.cancel()

    async def _run(self, seat: int, until: float) -> None:
        fighter, due = self.fighters[seat], perf_counter() + random.random() / STEPS_A_SECOND
        while due < until:
            await asyncio.sleep(due - perf_counter())
            due = max(due + 1 / STEPS_A_SECOND, perf_counter())
            if fighter.is_alive:
                self._step(seat, fighter)
                if fighter.steps % STEPS_A_SHOT == 0 and not fighter.screens_behind:
                    self._shoot(seat, fighter)

    def _step(self, seat: int, fighter: Fighter) -> None:
        """Towards its lane, and to and fro along it."""
        fighter.steps += 1
        goal = Position(fighter.spawn_x + math.sin(fighter.steps / 7), LANES[seat % 2])
        x, z = goal.x - fighter.at.x, goal.z - fighter.at.z
        share = STRIDE / max(STRIDE, math.hypot(x, z))
        fighter.at = Position(round(fighter.at.x + share * x, 4), round(fighter.at.z + share * z, 4))
        self.send_step(seat, fighter.at, fighter.steps)
        self.tally.moves += 1
        if seat == SEATS[-1]:
            self._timed_steps[fighter.at.x] = perf_counter()

    def _shoot(self, seat: int, fighter: Fighter) -> None:
        # The first team aims better, so that both lanes fall to it and the round ends.
        ahead, shots_a_hit = (90, SHOTS_A_HIT) if seat < 2 else (270, 2 * SHOTS_A_HIT)
        heading = ahead + (20 if fighter.steps // STEPS_A_SHOT % shots_a_hit else 0)
        fighter.fired_at, fighter.screens_behind = perf_counter(), len(SEATS)
        self.send_shot(seat, heading)

    def time_shot(self, shooter: Fighter) -> None:
        is_last_screen, shooter.screens_behind = (
            shooter.screens_behind == 1,
            max(0, shooter.screens_behind - 1),
        )
        if is_last_screen:
            self.tally.waits["shot"].append(perf_counter() - shooter.fired_at)

    def time_step(self, players: list[Player]) -> None:
        x = next(player.position.x for player in players if player.seat == self.fighters[-1].name)
        if sent_at := self._timed_steps.get(x):
            self.tally.waits["step"].append(perf_counter() - sent_at)
            self._timed_steps = {x: at for x, at in self._timed_steps.items() if at > sent_at}

    def enter_stage(self, seat: int, stage: str, players: list[Player]) -> None:
        fighter = self.fighters[seat]
        if stage != self.screens.get(seat):
            fighter.is_alive = stage == "ROUND_ONGOING"
            fighter.at = next(each.position for each in players if each.seat == fighter.name)
            fighter.spawn_x = fighter.at.x
            self._timed_steps.clear()
        self.show(seat, stage)

    def take_refusal(self, seat: int, code: str, may_be_shot: bool) -> None:
        """Of a step or a shot."""
        if may_be_shot:
            self.fighters[seat].screens_behind = 0
        # The rules' own limit, which shots meet when a stall has bunched them.
        if may_be_shot and code == "rate_limited":
            self.tally.errors["a shot was refused for following the last too closely"] += 1
        elif code != TOO_LATE:
            raise refused(code)

    def fighter(self, name: str) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.name == name)
