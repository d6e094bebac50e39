"""Moves for bots, leavers and absentees in a turn game. They are orders like any player's."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from accounts import metrics
from gamehall.facts import Entry
from gamehall.game import TurnGame
from gamehall.moves import Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.live.environment import Environment
from rooms.live.messages import Outcome
from rooms.live.refusals import Unavailable
from rooms.live.tasks import spawn
from rooms.live.thinking import Prepare

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 0.7
"""Long enough for people to see the move before. A leaver's hand is played without it."""
RETRY_SECONDS = 1


class Autopilot:
    def __init__(
        self,
        game: TurnGame[Any, Any],
        table: AnyTable,
        environment: Environment,
        ask: Callable[[Order], Awaitable[Outcome]],
        on_failure: Callable[[], None],
    ) -> None:
        self._game = game
        self._table = table
        self._environment = environment
        self._ask = ask
        self._on_failure = on_failure
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}  # by seat and turn

    def follow(self, table: AnyTable, entries: Sequence[Entry]) -> None:
        """Start on the turns that are now the server's, and drop any other."""
        self._table = table
        seats = self._game.to_move(table)
        turns = [(seat, table.current.turn_version) for seat in seats if table.on_autopilot(seat)]
        if not (turns or self._tasks):
            return
        for turn in [turn for turn in self._tasks if turn not in turns]:
            self._tasks.pop(turn).cancel()
        for turn in turns:
            if turn not in self._tasks:
                self._tasks[turn] = spawn(self._play(turn[0]))

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    async def _play(self, seat: str) -> None:
        """Runs until the turn moves on, which cancels it."""
        try:
            while True:
                await self._move(seat)
                await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            self._on_failure()

    async def _move(self, seat: str) -> None:
        table = self._table
        reading = self._game.reading_ms(table.current.play) / 1000
        pause = asyncio.sleep(max(reading, PAUSE_SECONDS) if table.seat(seat) else 0)
        move, _ = await asyncio.gather(self._choose(table, seat), pause)
        refusal = await self._send(move, seat) if move is not None else None
        if refusal:
            game_id = self._game.id
            logger.warning(
                "The game %s refused its own bot's move in room %s: %s", game_id, table.id, refusal
            )
        if move is None or refusal:
            metrics.BOT_FAILURES.inc()
            plain = self._game.plain_move(self._table, seat, self._environment.rng)
            if refusal := await self._send(plain, seat):
                raise refusal

    async def _send(self, move: Move, seat: str) -> Refusal | None:
        """Returns the game's refusal. `unavailable` says nothing about the move, so it gives None."""
        try:
            await self._ask(Order(move, seat, version=self._table.version, auto=True))
        except Refusal as refusal:
            return None if refusal.code == "unavailable" else refusal
        return None

    async def _choose(self, table: AnyTable, seat: str) -> Move | None:
        """None if the bot has failed. However busy the server is, a bot that works gives a move."""
        prepare = partial(self._game.bot_within, table, seat, self._environment.rng.getrandbits(64))
        try:
            return await self._think(prepare) if self._game.searches else prepare(1)()
        except Exception:
            logger.exception("The bot of the game %s failed in room %s", self._game.id, table.id)
            return None

    async def _think(self, prepare: Prepare[Move]) -> Move:
        began = time.monotonic()
        try:
            move = await self._environment.thinker.move(prepare)
        except Unavailable:  # the process died, most likely through no fault of this search
            move = await self._environment.thinker.move(prepare)
        metrics.BOT_SECONDS.observe(time.monotonic() - began)
        return move
