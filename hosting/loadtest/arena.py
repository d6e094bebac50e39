"""Four arena clients, which move twenty times and fire four times a second, and now and then aim well."""

import asyncio
import math
import random
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import msgspec

from hosting.loadtest.table import NAME, SEATS, Table, Wire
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
    username: str
    position: Position


class Data(Wire):
    state: str = ""
    username: str = ""
    players: list[Player] = []
    position: Position | None = None
    code: str = ""
    event: str | None = None


class Event(Wire):
    type: str
    match_uid: str | None
    data: msgspec.Raw


_events = msgspec.json.Decoder(Event)
_data = msgspec.json.Decoder(Data)


@dataclass
class Fighter:
    username: str
    spawn_x: float = 0
    at: Position = field(default_factory=lambda: Position(0, 0))
    is_alive: bool = False
    steps: int = field(default_factory=lambda: random.randrange(STEPS_A_SHOT))
    fired_at: float = 0
    unaware: int = 0
    """Screens that have not shown the latest shot yet."""


class ArenaTable(Table[str]):
    """A screen is the match's phase."""

    game = "arena"

    def __init__(self, target: Target) -> None:
        super().__init__(target, roomName=NAME, prepSeconds=0, intermissionSeconds=0)
        self._fighters: list[Fighter] = []
        self._match: str | None = None
        self._timed_steps: dict[float, float] = {}
        """When the last seat stepped to each x. Reading every screen's world would cost too much."""

    async def sit(self) -> None:
        await self.sign_in()
        await self.launch()

    async def sign_in(self) -> None:
        for seat in SEATS:
            guest = await self.target.post("/api/auth/guest", name=NAME)
            self._fighters.append(Fighter(guest["username"]))
            await self.connect(seat, self.target.socket_url("/ws/game", token=guest["token"]))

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

    def leave(self) -> None:
        for seat in SEATS if self._match else ():
            self._command(seat, "match.abandon")

    def read(self, seat: int, message: bytes) -> None:
        event = _events.decode(message)
        match event.type:
            case "world.updated" if seat == 0:
                self._time_step(_data.decode(event.data).players)
            case "player.fired":
                self._time_shot(self._named(_data.decode(event.data).username))
            case "player.died":
                self._named(_data.decode(event.data).username).is_alive = False
            case "player.corrected":
                self._fighters[seat].at = _data.decode(event.data).position or self._fighters[seat].at
            case "match.stateChanged":
                self._match = event.match_uid
                self._enter_phase(seat, _data.decode(event.data))
            case "error":
                self._take_refusal(self._fighters[seat], _data.decode(event.data))

    async def launch(self) -> None:
        self.screens = dict.fromkeys(SEATS[1:], "")
        self._match = None
        self._command(0, "match.create", **self.options)
        await self.everyone_sees(lambda _: True)
        for seat in SEATS[1:]:
            self._command(seat, "match.join")
        await self.everyone_sees(lambda phase: phase == "MATCH_STARTING")
        for seat, fighter in enumerate(self._fighters):
            self._command(0, "team.assign", username=fighter.username, teamId=1 + seat // 2)
        self._command(0, "match.start")
        await self.everyone_sees(lambda phase: phase != "MATCH_STARTING")

    async def _run(self, seat: int, until: float) -> None:
        fighter, due = self._fighters[seat], perf_counter() + random.random() / STEPS_A_SECOND
        while due < until:
            await asyncio.sleep(due - perf_counter())
            due = max(due + 1 / STEPS_A_SECOND, perf_counter())
            if fighter.is_alive:
                self._step(seat, fighter)
                if fighter.steps % STEPS_A_SHOT == 0 and not fighter.unaware:
                    self._shoot(seat, fighter)

    def _step(self, seat: int, fighter: Fighter) -> None:
        """Towards its lane, and to and fro along it."""
        fighter.steps += 1
        goal = Position(fighter.spawn_x + math.sin(fighter.steps / 7), LANES[seat % 2])
        x, z = goal.x - fighter.at.x, goal.z - fighter.at.z
        share = STRIDE / max(STRIDE, math.hypot(x, z))
        fighter.at = Position(round(fighter.at.x + share * x, 4), round(fighter.at.z + share * z, 4))
        self._command(seat, "player.move", position=fighter.at, rotation={"y": 90}, seq=fighter.steps)
        self.tally.moves += 1
        if seat == SEATS[-1]:
            self._timed_steps[fighter.at.x] = perf_counter()

    def _shoot(self, seat: int, fighter: Fighter) -> None:
        # The first team aims better, so that both lanes fall to it and the round ends.
        ahead, shots_a_hit = (90, SHOTS_A_HIT) if seat < 2 else (270, 2 * SHOTS_A_HIT)
        heading = ahead + (20 if fighter.steps // STEPS_A_SHOT % shots_a_hit else 0)
        fighter.fired_at, fighter.unaware = perf_counter(), len(SEATS)
        self._command(seat, "player.shoot", rotation={"y": heading})

    def _time_shot(self, shooter: Fighter) -> None:
        shooter.unaware -= 1
        if not shooter.unaware:
            self.tally.waits["shot"].append(perf_counter() - shooter.fired_at)

    def _time_step(self, players: list[Player]) -> None:
        username = self._fighters[-1].username
        x = next(player.position.x for player in players if player.username == username)
        if sent_at := self._timed_steps.get(x):
            self.tally.waits["step"].append(perf_counter() - sent_at)
            self._timed_steps = {x: at for x, at in self._timed_steps.items() if at > sent_at}

    def _enter_phase(self, seat: int, snapshot: Data) -> None:
        fighter = self._fighters[seat]
        if snapshot.state != self.screens.get(seat):
            fighter.is_alive = snapshot.state == "ROUND_ONGOING"
            fighter.at = next(each.position for each in snapshot.players if each.username == fighter.username)
            fighter.spawn_x = fighter.at.x
            self._timed_steps.clear()
        self.show(seat, snapshot.state)

    def _take_refusal(self, fighter: Fighter, error: Data) -> None:
        if error.event == "player.shoot":
            fighter.unaware = 0
            if error.code == "rate_limited":  # the rules' own limit, met by shots that a stall has bunched
                self.tally.errors["a shot was refused for following the last too closely"] += 1
                return
        if error.event not in ("player.move", "player.shoot") or error.code != TOO_LATE:
            raise refused(error.code)

    def _named(self, username: str) -> Fighter:
        return next(fighter for fighter in self._fighters if fighter.username == username)

    def _command(self, seat: int, kind: str, **data: Any) -> None:
        self.send(seat, {"type": kind, "matchUid": self._match, "data": data})
