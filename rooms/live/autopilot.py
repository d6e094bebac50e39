"""Moves for bots, leavers and absentees in a turn game, through the same door as a player's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from gamehall.game import TurnGame
from gamehall.moves import Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.live.clock import RNG
from rooms.live.messages import Outcome
from rooms.live.searches import BOTS
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 0.7
"""Long enough for people to see the move before. A leaver's hand is played without it."""
PATIENCE_SECONDS = 3
RETRY_SECONDS = 1


async def think(game: TurnGame[Any, Any], table: AnyTable, seat: str) -> Move:
    """What the bot would do in this seat, knowing only what the seat knows."""
    thinking = game.bot(table, seat, RNG.getrandbits(64))
    return await BOTS.run(thinking) if game.searches else thinking()


class Autopilot:
    def __init__(self, game: TurnGame[Any, Any], submit: Callable[[Order], Awaitable[Outcome]]) -> None:
        self._game = game
        self._submit = submit
        self._turn_version: int | None = None
        self._task: asyncio.Task[None] | None = None

    def follow(self, table: AnyTable) -> None:
        """Start on the current turn if it is the server's, and drop any other."""
        seat = next(filter(table.on_autopilot, self._game.to_move(table)), None)
        if seat is None:
            self.stop()
        elif self._turn_version != table.current.turn_version:
            self.stop()
            self._turn_version = table.current.turn_version
            self._task = spawn(self._take_turn(table, seat))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._turn_version = None

    async def _take_turn(self, table: AnyTable, seat: str) -> None:
        pause = asyncio.sleep(PAUSE_SECONDS if table.seat(seat) else 0)
        move, _ = await asyncio.gather(self._choose(table, seat), pause)
        while True:  # until the turn moves on, which cancels this task
            try:
                await self._submit(Order(move, seat, version=table.version, auto=True))
            except Refusal as refusal:
                if refusal.code != "unavailable":
                    logger.warning("Room %s refused its bot's move: %s", table.id, refusal.code)
                    move = self._game.on_timeout(table, RNG)
            await asyncio.sleep(RETRY_SECONDS)

    async def _choose(self, table: AnyTable, seat: str) -> Move:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await think(self._game, table, seat)
        except (Refusal, TimeoutError):
            pass  # the pool is overloaded, and a plain move is better than a stalled table
        except Exception:
            logger.exception("The bot failed in room %s", table.id)
        return self._game.on_timeout(table, RNG)
