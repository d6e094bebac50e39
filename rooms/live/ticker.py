"""Drives a real-time match's motion: gestures on arrival, and a steady tick."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from gamehall.facts import Entry
from gamehall.game import Motion, Reaction, RealtimeGame
from gamehall.moves import Gesture, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.live.environment import Environment
from rooms.live.messages import Update
from rooms.live.tasks import call_later


class Ticker:
    def __init__(
        self,
        game: RealtimeGame[Any, Any],
        table: AnyTable,
        environment: Environment,
        *,
        publish: Callable[[Update], None],
        submit: Callable[[Order], None],
        on_failure: Callable[[], None],
    ) -> None:
        self._game = game
        self._table = table
        self._environment = environment
        self._publish = publish
        self._submit = submit
        self._on_failure = on_failure
        self._motion: Motion[Any, Any] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def follow(self, table: AnyTable, entries: Sequence[Entry]) -> None:
        """After `stop`, the motion starts again from what the journal holds."""
        self._table = table
        if not table.playing:
            self.stop()
        elif self._motion is None:
            self._motion = self._game.motion(table, self._environment.now(), self._environment.rng)
            self._schedule()
        else:
            self._motion.follow(table, entries)

    def overlay(self, table: AnyTable) -> AnyTable:
        return self._motion.overlay(table) if self._motion else table

    def handle(self, order: Order, gesture: Gesture, now: int) -> None:
        if order.seat is None or self._table.seat(order.seat) is None:
            raise Refusal("not_member", "you are not in this room")
        if self._motion is None:
            raise Refusal("wrong_state", "no game is running")
        self._react(self._motion.handle(self._table, order.seat, gesture, now), order.request_id)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._motion = self._timer = None

    def _schedule(self) -> None:
        self._timer = call_later(self._game.tick_ms / 1000, self._tick)

    def _tick(self) -> None:
        now = self._environment.now()  # first, since a stall that it finds stops the motion
        if self._motion:
            self._schedule()
            try:
                self._react(self._motion.tick(self._table, now))
            except Exception:
                self._on_failure()

    def _react(self, reaction: Reaction, request_id: str | None = None) -> None:
        if reaction.signals:
            self._publish(Update(self._table, signals=reaction.signals))
        for order in reaction.orders:
            self._submit(replace(order, request_id=request_id) if request_id else order)
