"""The clients at one table, whatever their game: their sockets, their screens and their pace."""

import asyncio
import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, Generic, TypeVar

import msgspec

from hosting.loadtest.client import Client
from hosting.loadtest.tally import Tally
from hosting.loadtest.target import Failure, Target

SEATS = range(4)
NAME = "Load test"

ScreenT = TypeVar("ScreenT")


class Wire(msgspec.Struct, rename="camel", gc=False):
    """Each client declares only the fields that it reads: skipping the others is what keeps it cheap."""


class Table(ABC, Generic[ScreenT]):
    game: str

    def __init__(self, target: Target, **options: object) -> None:
        self.target = target
        self.options = options
        self.tally = Tally()
        self.screens: dict[int, ScreenT] = {}
        """The latest state that each seat has been sent."""
        self.clients: dict[int, Client] = {}
        self._failure: Failure | None = None
        self._behind: set[int] = set()
        self._wanted: Callable[[ScreenT], bool] = bool
        self._caught_up: asyncio.Future[None] | None = None

    @abstractmethod
    async def sit(self) -> None:
        """Open a room, seat new guests and connect them."""

    @abstractmethod
    async def play(self, until: float, pace: float) -> None:
        """Play game after game until that time on `perf_counter`, at so many turns a second (0: flat out)."""

    @abstractmethod
    def leave(self) -> None:
        """Give up every seat."""

    @abstractmethod
    def read(self, seat: int, message: bytes) -> None:
        """Take in one message: `show` a state, or raise a Failure."""

    @property
    def is_connected(self) -> bool:
        return any(client.is_open for client in self.clients.values())

    def disconnect(self) -> None:
        while self.clients:
            self.clients.popitem()[1].close()
        self.screens.clear()
        self.clear_failure()

    def clear_failure(self) -> None:
        self._failure = None

    async def connect(self, seat: int, url: str) -> None:
        self.clients[seat] = await Client(partial(self._receive, seat), self._fail).open(url)

    async def take_seats(self) -> list[dict[str, Any]]:
        """Each seat as REST describes it, the host's first."""
        settings = {"gameId": self.game, "roomName": NAME, "minPlayers": len(SEATS), "maxPlayers": len(SEATS)}
        host = await self.target.post("/api/rooms", playerName=NAME, **settings, **self.options)
        join = f"/api/rooms/{host['roomId']}/join"
        return [host, *[await self.target.post(join, playerName=NAME) for _ in SEATS[1:]]]

    def send(self, seat: int, message: object) -> None:
        if client := self.clients.get(seat):
            client.send(msgspec.json.encode(message))

    def show(self, seat: int, screen: ScreenT) -> None:
        self.screens[seat] = screen
        if seat in self._behind and self._wanted(screen):
            self._behind.remove(seat)
            if not self._behind and self._caught_up and not self._caught_up.done():
                self._caught_up.set_result(None)

    async def everyone_sees(self, wanted: Callable[[ScreenT], bool]) -> None:
        self._wanted, screens = wanted, self.screens
        self._behind = {seat for seat in self.clients if seat not in screens or not wanted(screens[seat])}
        if self._behind and not self._failure:
            self._caught_up = asyncio.get_running_loop().create_future()
            await self._caught_up
        if self._failure:
            raise self._failure

    def _receive(self, seat: int, message: bytes) -> None:
        self.tally.messages += 1
        self.tally.message_bytes += len(message)
        try:
            self.read(seat, message)
        except Failure as failure:
            self._fail(failure)
        except msgspec.DecodeError:
            self._fail(Failure("the server sent a message that is not in the protocol"))

    def _fail(self, failure: Failure) -> None:
        self._failure = self._failure or failure
        if self._caught_up and not self._caught_up.done():
            self._caught_up.set_result(None)


class TurnTable(Table[ScreenT]):
    @property
    @abstractmethod
    def is_playing(self) -> bool: ...

    @abstractmethod
    async def deal(self) -> None:
        """Start the next game."""

    @abstractmethod
    async def move(self) -> None:
        """Make one move, and return when it is on every screen."""

    async def wait_for_turn(self, until: float = math.inf) -> None:
        """Return when one of the clients may move, the game is over, or bots have moved after that time."""

    def seconds_to_think(self, pace: float) -> float:
        """Each table keeps to its own beat, so that one slow moment does not put them all in step."""
        return (self._beat - perf_counter() * pace) % 1 / pace

    async def play(self, until: float, pace: float) -> None:
        self._beat = random.random()
        while perf_counter() < until:
            if not self.is_playing:
                await self.deal()
                continue
            await self.wait_for_turn(until)
            if self.is_playing:
                if pace:
                    await asyncio.sleep(min(self.seconds_to_think(pace), until - perf_counter()) + 0.001)
                if (sent_at := perf_counter()) >= until:
                    break
                await self.move()
                self.tally.waits["move"].append(perf_counter() - sent_at)
                self.tally.moves += 1
            self.tally.games += not self.is_playing
