"""One socket's dealings with a room: entering, watching, sitting down, sending orders and being removed.

Each protocol subclasses `Peer`, and only translates its own commands and events.
"""

import asyncio
import time
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from django.conf import settings

from accounts import metrics
from gamehall.coaching import Advice, advice
from gamehall.facts import Departure
from gamehall.game import TurnGame
from gamehall.moves import Command, Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Watcher
from rooms import actions, catalog, listing, party_members
from rooms.actions import Seating
from rooms.live.blocking import query
from rooms.live.messages import Attach, CloseCode, Outcome, Update
from rooms.live.refusals import replaced, unavailable
from rooms.live.runtime import hub
from rooms.live.tasks import spawn
from rooms.models import Room
from rooms.rules import commands, watchers
from rooms.rules.ids import new_id, watcher_id
from rooms.sockets import hearing
from rooms.sockets.connection import Connection, Message, Transport

__all__ = ["Message", "Peer", "Transport"]


class Peer(Connection):
    lists_watchers: ClassVar[bool] = False
    """Whether the protocol lists watchers. If not, its watchers are neither recorded nor announced."""

    def __init__(self, wire: Transport, scope: Mapping[str, Any]) -> None:
        super().__init__(wire, scope)
        self.room_id: str | None = None
        self.seat: str | None = None
        """None while watching."""
        self.watcher: str | None = None
        """The id under which the room lists this client while it watches."""
        self.table: AnyTable | None = None
        """The latest table shown."""
        self._link: str | None = None
        self._awaits_welcome = False
        self._seat_change: asyncio.Task[None] | None = None
        """The task that is seating this watcher, or turning this player into a watcher."""

    # What a protocol supplies.

    @abstractmethod
    def welcome(self, update: Update) -> None:
        """Send the whole state, on entering a room."""

    @abstractmethod
    def show(self, update: Update) -> None:
        """Send what this client may know of an update."""

    def seated(self, seating: Seating) -> None:
        """Tell a watcher that the seat they waited for is theirs. A call of `welcome` follows."""

    def removed(self, table: AnyTable, reason: Departure | None) -> None:
        """This socket has had the room's last update. No reason means that the room has closed."""
        if reason is Departure.KICKED:
            self.dismiss(Refusal("kicked", "you were kicked from this room"), CloseCode.FORBIDDEN)
        else:
            self.parted(table, has_left=reason is not None)

    def parted(self, table: AnyTable, has_left: bool) -> None:
        """Called by `removed` for every reason but a kick, which closes the socket."""

    # What a protocol may use.

    async def ask(
        self, command: Command, request_id: str | None = None, version: int | None = None
    ) -> Outcome:
        sender = self.seat or (self.watcher if self.lists_watchers else None)
        if self.room_id is None or sender is None:
            raise not_member()
        began = time.monotonic()
        try:
            outcome = await hub().ask(self.room_id, Order(command, sender, request_id, version))
        except Refusal as refusal:
            raise await self.explain(refusal) from None
        if isinstance(command, Move) and settings.METRICS_TOKEN:
            metrics.MOVE_SECONDS.observe(time.monotonic() - began)
        return outcome

    async def enter(self, room_id: str, seat: str | None) -> None:
        """Show a room in place of any other, to a watcher if there is no seat.

        A client that enters the same room again is never shown as offline in between.
        """
        if seat and self.spoke_at is None and settings.CLUSTERED:
            # The client may have given up and returned through another worker. If not, it asks again.
            raise unavailable()
        if self._link is None or (room_id, seat) != (self.room_id, self.seat):
            self.exit()
        self._awaits_welcome = True
        await self._attach(room_id, seat, self._link or new_id(hub().rng))

    def exit(self) -> None:
        """Stop showing the room. A member keeps their seat, as after any drop."""
        if self.room_id and self._link:
            hub().leave_audience(self.room_id, self._link)
        self.room_id = self.seat = self.watcher = self.table = self._link = None

    async def admit_watcher(self, reference: str, password: str | None) -> Room:
        """The room that this client may watch; `enter` it with no seat."""
        # A party's finished table keeps its seats until the next round, while other tables play on.
        is_over = self.table and self.table.settings.party and self.table.match and not self.table.playing
        if self.seat and self.room_id and not is_over:
            raise Refusal("already_seated", "already seated in room %(room)s", room=self.room_id)
        room = await query(listing.find_room, reference)
        if room.party:
            await query(party_members.refuse_while_hidden, room.party, room.id)
        if room.id != self.room_id:
            await actions.admit_watcher(room, self.user_id, password, self.id, self.address)
        return room

    async def wait_for_seat(self, wanted: bool = True, request_id: str | None = None) -> None:
        room_id = self.room_id
        if room_id and self.watcher and self._link and not self.lists_watchers:
            await self._attach(room_id, None, self._link, is_asking=True)
        if room_id is None or (asker := self.seat or self.watcher) is None:
            raise Refusal("wrong_state", "only a watcher can ask for a seat")
        await hub().ask(room_id, Order(commands.AskToSit(wanted), asker, request_id))

    async def stop_watching(self) -> None:
        """Unlike a drop, this withdraws a request for a seat."""
        listed = self.table.watcher(self.watcher) if self.table else None
        if listed and listed.asked_at:
            await self.wait_for_seat(wanted=False)
        self.exit()

    async def settled(self) -> None:
        """Wait until this client has sat down or stood up, if it is doing either."""
        if self._seat_change:
            await asyncio.shield(self._seat_change)

    async def hint(self) -> Advice:
        table = (await self.ask(commands.Look())).table
        game = catalog.game_for(table.settings.game_id)
        if not table.playing:
            raise Refusal("wrong_state", "no game is running")
        if not isinstance(game, TurnGame):
            raise Refusal("wrong_state", "only a game of turns has hints")
        if table.settings.is_duplicate:
            raise Refusal("duplicate_round", "there are no hints in a duplicate round")
        if table.current.rated:
            raise Refusal("rated_game", "there are no hints in a rated game")
        if self.seat is None or self.seat not in game.to_move(table):
            raise Refusal("not_your_turn", "it is not your turn")
        prepare = partial(advice, game, table, self.seat, hub().rng.getrandbits(64))
        if not game.searches:
            return prepare(1)()
        return await hub().thinker.hint(table, self.seat, prepare, partial(self._is_on_turn, table))

    def _is_on_turn(self, asked_at: AnyTable) -> bool:
        """Whether this client is still here, and the turn of that table has not passed."""
        shown = self.table
        if shown is None or shown.id != asked_at.id:
            return False
        if shown.version <= asked_at.version:
            return True
        return shown.playing and shown.current.turn_version == asked_at.current.turn_version

    def end(self) -> None:
        super().end()
        self.exit()

    # What the hub calls.

    def deliver(self, update: Update) -> None:
        table = update.table
        if update.replaced is not None and update.replaced == self._link:
            self.dismiss(replaced(), CloseCode.REPLACED)
            return
        if self._awaits_welcome and update.welcome is not None and update.welcome == self._link:
            self.table, self._awaits_welcome = table, False
            self.welcome(update)
        elif self.table is not None:
            self.table = table
            concerns_people = update.once(hearing.concerns_people)
            if concerns_people:
                self._follow_people(update)
            elif update.entries or update.signals:
                self.show(update)
        if self.watcher and table.has_vacancy and self._seat_change is None:
            self._sit_if_next()

    def _follow_people(self, update: Update) -> None:
        table = update.table
        reason = hearing.departure(update, self.seat, self.watcher, self.user_id)
        if reason is Departure.STOOD and not table.closed:
            if self.seat and self.user_id:
                self.seat, self.watcher = None, watcher_id(table.id, self.user_id)
                self._seat_change = spawn(self._stand(table.id))
            reason = None
        heard = hearing.heard(update, self.user_id, self.lists_watchers)
        if heard.entries:
            self.show(heard)
        if reason is Departure.BANNED:
            self.dismiss_banned()
        elif reason or table.closed or (self.seat and table.seat(self.seat) is None):
            self.exit()
            self.removed(table, reason)

    async def _attach(self, room_id: str, seat: str | None, link: str, is_asking: bool = False) -> None:
        is_listed = self.lists_watchers or is_asking
        watcher = None if seat else await self._as_watcher(room_id)
        if self.ended:
            return
        former = self._link
        self._link, self.room_id, self.seat = link, room_id, seat
        self.watcher = watcher.id if watcher else None
        hub().audience(room_id).links[link] = self
        if former and former != link:
            hub().leave_audience(room_id, former)
        attach = Attach(link, self.protocol, watcher, is_listed, self.spoke_at or hub().now())
        try:
            await hub().ask(room_id, Order(attach, seat))
        except Refusal as refusal:
            self.exit()
            if refusal.code == "replaced":
                self.dismiss(refusal, CloseCode.REPLACED)
            raise

    async def _as_watcher(self, room_id: str) -> Watcher:
        if self.user_id is None:
            return Watcher(self.id)
        return watchers.from_seat(room_id, await query(actions.seat_for, self.user_id))

    async def _stand(self, room_id: str) -> None:
        """The room goes on showing without a gap, so there is no second welcome."""
        table = self.table
        try:
            if room_id == self.room_id:
                await self._attach(room_id, None, new_id(hub().rng))
        except Refusal:
            if table:
                self.exit()
                self.removed(table, Departure.AWAY)
        finally:
            self._seat_change = None

    def _sit_if_next(self) -> None:
        if self.table and (first := self.table.next_to_sit) and first.id == self.watcher:
            self._seat_change = spawn(self._sit(self.table.id))

    async def _sit(self, room_id: str) -> None:
        try:
            seating = await actions.sit(self.user, room_id)
            self.seated(seating)
            self.spoke_at = hub().now()  # the seat is new, so no other socket has asked for it
            await self.enter(room_id, seating.seat.id)
        except Refusal as refusal:
            if refusal.code not in ("room_full", "game_in_progress") and room_id == self.room_id:
                self.turn_down(refusal, {})
                with suppress(Refusal):  # so that the seat passes to the next in line
                    await self.wait_for_seat(wanted=False)
        finally:
            self._seat_change = None


def not_member() -> Refusal:
    return Refusal("not_member", "you are not in this room")
