"""Clients on /ws/play that know no rules: they play any game of turns, by a random choice from `legal`."""

import math
import random
from itertools import count
from time import perf_counter
from typing import Any

import msgspec

from hosting.loadtest.table import NAME, SEATS, Table, TurnTable, Wire
from hosting.loadtest.target import Failure, Target, refused


class Seat(Wire):
    seat: str


class Room(Wire):
    phase: str
    teams: list[int]
    is_realtime: bool
    seats: list[Seat]


class State(Wire):
    version: int
    room: Room
    you: Seat
    to_move: list[str]


class Answer(Wire):
    """The data of `ok` or `error`."""

    moves: list[msgspec.Raw] = []
    code: str = ""


class Frame(Wire):
    type: str
    data: msgspec.Raw


frames = msgspec.json.Decoder(Frame)
_states = msgspec.json.Decoder(State)
_answers = msgspec.json.Decoder(Answer)
_request_ids = count(1)


async def enter(table: Table[Any], seats: list[dict[str, Any]], command: str = "room.enter") -> None:
    """Connect a client to each seat that REST has given, and wait for their first states."""
    for seat, held in enumerate(seats):
        await table.connect(seat, table.target.socket_url("/ws/play", token=held["token"]))
        table.send(seat, {"type": command, "data": {"room": held["roomId"]}})
    await table.everyone_sees(lambda _: True)


class NativeTable(TurnTable[State]):
    """Four clients, or as near to four as the game allows."""

    most_clients: int | None = None

    def __init__(self, target: Target, game: str, **options: object) -> None:
        super().__init__(target, **options)
        self.game = game
        self._answer: Answer | None = None
        self._choice: tuple[int, msgspec.Raw] | None = None

    async def sit(self) -> None:
        post = self.target.post
        host = await post("/api/rooms", playerName=NAME, roomName=NAME, gameId=self.game, **self.options)
        self.game, route = host["gameId"], f"/api/rooms/{host['roomId']}"
        room = await self.target.get(route)
        size = max(room["minPlayers"], min(len(SEATS), room["maxPlayers"]))
        people = self.most_clients or size
        await enter(self, [host, *[await post(f"{route}/join", playerName=NAME) for _ in range(1, people)]])
        if self.screens[0].room.is_realtime:
            raise Failure(f"{self.game} is not a game of turns")
        for _ in range(people, size):
            await self._ask(0, "room.addBot")
        if teams := self.screens[0].room.teams:
            for number, each in enumerate(self.screens[0].room.seats):
                await self._ask(0, "room.team", seat=each.seat, team=teams[number % len(teams)])

    @property
    def is_playing(self) -> bool:
        return self.screens[0].room.phase == "playing"

    async def deal(self) -> None:
        before = self.screens[0].version
        for seat in self.clients:
            await self._ask(seat, "room.ready")
        if self.screens[0].room.phase == "waiting" or self.screens[0].version == before:
            raise Failure(f"{self.game} does not start: is it a game of this server?")

    async def wait_for_turn(self, until: float = math.inf) -> None:
        seats = {screen.you.seat: seat for seat, screen in self.screens.items()}
        self._choice = None
        while not self._choice:
            await self.everyone_sees(
                lambda screen: (
                    screen.room.phase != "playing"
                    or not seats.keys().isdisjoint(screen.to_move)
                    or perf_counter() >= until
                )
            )
            if not self.is_playing or perf_counter() >= until:
                return
            for seat in [seats[mover] for mover in self.screens[0].to_move if mover in seats][:1]:
                if moves := (await self._ask(seat, "legal")).moves:
                    self._choice = seat, random.choice(moves)

    async def move(self) -> None:
        assert self._choice
        await self._ask(self._choice[0], "move", move=self._choice[1])

    def leave(self) -> None:
        for seat in self.clients:
            self.send(seat, {"type": "room.leave"})

    def read(self, seat: int, message: bytes) -> None:
        frame = frames.decode(message)
        if frame.type == "state":
            self.show(seat, _states.decode(frame.data))
        elif frame.type == "error":
            raise refused(_answers.decode(frame.data).code)
        elif frame.type == "ok":
            self._answer = _answers.decode(frame.data)
            self.show(seat, self.screens[seat])

    async def _ask(self, seat: int, kind: str, /, **data: object) -> Answer:
        """Return once the command is answered, and what it caused is on every screen."""
        self._answer, asker = None, self.screens[seat].you
        self.send(seat, {"type": kind, "requestId": str(next(_request_ids)), "data": data})
        await self.everyone_sees(lambda screen: screen.you != asker or self._answer is not None)
        version = self.screens[seat].version
        await self.everyone_sees(lambda screen: screen.version >= version)
        assert self._answer
        return self._answer


class BotTable(NativeTable):
    """One client, which thinks before each move as a person does, against the server's bots."""

    most_clients = 1
    _bots_asked_at: float | None = None

    def seconds_to_think(self, pace: float) -> float:
        return random.uniform(0.5, 1.5) / pace

    def show(self, seat: int, screen: State) -> None:
        if screen is not self.screens.get(seat):
            now = perf_counter()
            if self._bots_asked_at:
                self.tally.waits["bot"].append(now - self._bots_asked_at)
            self._bots_asked_at = now if screen.to_move and screen.you.seat not in screen.to_move else None
        super().show(seat, screen)
