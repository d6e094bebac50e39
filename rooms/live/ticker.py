"""Drives a real-time match's motion: gestures on arrival, and a steady tick."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextvars import Context
from typing import Any

from msgspec.structs import replace

from gamehall.facts import Entry, Resumed
from gamehall.game import Motion, Reaction, RealtimeGame
from gamehall.moves import Gesture, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.live.clock import RNG, now
from rooms.live.messages import Update

logger = logging.getLogger(__name__)


class Ticker:
    def __init__(
        self,
        game: RealtimeGame[Any, Any],
        table: AnyTable,
        publish: Callable[[Update], None],
        tell: Callable[[Order], None],
    ) -> None:
        self._game = game
        self._table = table
        self._publish = publish
        self._tell = tell
        self._motion: Motion[Any, Any] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def follow(self, table: AnyTable, entries: Sequence[Entry]) -> None:
        self._table = table
        if not table.playing:
            self.stop()
        elif self._motion is None or any(isinstance(entry.fact, Resumed) for entry in entries):
            self.stop()
            self._motion = self._game.motion(table, now(), RNG)
            self._schedule()
        else:
            self._motion.follow(table, entries)

    def overlay(self, table: AnyTable) -> AnyTable:
        return self._motion.overlay(table) if self._motion else table

    def handle(self, order: Order, gesture: Gesture) -> None:
        if order.seat is None or self._table.seat(order.seat) is None:
            raise Refusal("not_member", "you are not in this room")
        if self._motion is None:
            raise Refusal("wrong_state", "no game is running")
        self._react(self._motion.handle(self._table, order.seat, gesture, now()), order.request_id)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._motion = self._timer = None

    def _schedule(self) -> None:
        delay = self._game.tick_ms / 1000
        self._timer = asyncio.get_running_loop().call_later(delay, self._tick, context=Context())

    def _tick(self) -> None:
        self._schedule()
        if self._motion:
            try:
                self._react(self._motion.tick(self._table, now()))
            except Exception:
                logger.exception("A tick failed in room %s", self._table.id)

    def _react(self, reaction: Reaction, request_id: str | None = None) -> None:
        if reaction.signals:
            self._publish(Update(self._table, signals=reaction.signals))
        for order in reaction.orders:
            self._tell(replace(order, request_id=request_id) if request_id else order)
