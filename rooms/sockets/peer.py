"""One connected client, whatever its transport. Each protocol subclasses it, and only translates."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Protocol

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation

from accounts.callers import Caller, banned
from gamehall import facts
from gamehall.facts import Departure
from gamehall.moves import Command, Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from intake import address, metrics
from rooms import actions, listing
from rooms.actions import Seating
from rooms.live.audience import Revocation
from rooms.live.blocking import query
from rooms.live.clock import RNG
from rooms.live.hub import restarting
from rooms.live.messages import Attach, CloseCode, Outcome, Update
from rooms.live.runtime import hub
from rooms.live.tasks import spawn
from rooms.models import Room
from rooms.rules.ids import new_id
from rooms.sockets.budget import Budget, Verdict

logger = logging.getLogger(__name__)

Message = Mapping[str, Any]

_CLOSE_CODES = {
    "banned": CloseCode.FORBIDDEN,
    "unavailable": CloseCode.RESTARTING,
    "server_error": CloseCode.RESTARTING,
}
"""For a refusal on connecting. Any other means that the credentials open nothing."""


class Transport(Protocol):
    """Neither call waits, and what is sent before closing still goes out."""

    def send(self, message: object) -> None:
        """Send a struct as JSON, or a string that already is JSON."""

    def close(self, code: int) -> None: ...


class Peer(ABC):
    protocol: ClassVar[str]
    commands_per_second: ClassVar[int] = 20

    def __init__(self, wire: Transport, scope: Mapping[str, Any]) -> None:
        self.wire = wire
        self.scope = scope
        self.address = address.of_scope(scope)
        self.id = new_id(RNG)
        self.caller: Caller | None = None
        self.room_id: str | None = None
        self.seat: str | None = None
        """None while watching."""
        self.table: AnyTable | None = None
        """The latest table shown."""
        self.ended = False
        self._link: str | None = None
        self._budget = Budget(self.commands_per_second, time.monotonic()) if settings.RATE_LIMITS else None
        self._sitting: asyncio.Task[None] | None = None

    # What a protocol supplies.

    @abstractmethod
    async def greet(self) -> None:
        """Find out who has connected. A refusal closes the socket."""

    @abstractmethod
    async def handle(self, message: Message) -> None:
        """Carry out one decoded message, or refuse it."""

    @abstractmethod
    def refuse(self, refusal: Refusal, message: Message) -> None:
        """Send the protocol's error for a message, which is empty if there was none or it was unreadable."""

    @abstractmethod
    def welcome(self, update: Update) -> None:
        """Send the whole state, on entering a room or after a gap."""

    @abstractmethod
    def show(self, update: Update) -> None:
        """Send what this client may know of an update."""

    def seated(self, seating: Seating) -> None:  # noqa: B027 (optional)
        """Tell a watcher that the seat they waited for is theirs. Its welcome follows."""

    def parted(self, table: AnyTable, has_left: bool) -> None:  # noqa: B027 (optional)
        """The seat is gone (``has_left``) or else the room has closed, and the last update has been shown."""

    # What a protocol may use.

    async def ask(
        self, command: Command, request_id: str | None = None, version: int | None = None
    ) -> Outcome:
        if self.room_id is None or self.seat is None:
            raise Refusal("not_member", "you are not in this room")
        began = time.monotonic()
        outcome = await hub().ask(self.room_id, Order(command, self.seat, request_id, version))
        if settings.METRICS_TOKEN and isinstance(command, Move):
            metrics.MOVE_SECONDS.observe(time.monotonic() - began)
        return outcome

    def turn_down(self, refusal: Refusal, message: Message) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.refuse(refusal, message)

    async def enter(self, room_id: str, seat: str | None) -> None:
        """Start showing a room, in place of any other. A member who enters again is never seen to drop."""
        if self.ended:
            return
        if self._link is None or (room_id, seat) != (self.room_id, self.seat):
            self.exit()
            self._link, self.room_id, self.seat = new_id(RNG), room_id, seat
            hub().audience(room_id).links[self._link] = self
        try:
            await hub().ask(room_id, Order(Attach(self._link, self.protocol), seat))
        except Refusal:
            self.exit()
            raise

    def exit(self) -> None:
        """Stop showing the room. A member keeps their seat, as after any drop."""
        if self.room_id and self._link:
            hub().leave_audience(self.room_id, self._link, is_member=self.seat is not None)
        self.room_id = self.seat = self.table = self._link = None

    async def admit_watcher(self, reference: str, password: str | None) -> Room:
        """The room that this client may watch; `enter` it with no seat."""
        if self.seat and self.room_id:
            raise Refusal("already_seated", "already seated in room %(room)s", room=self.room_id)
        room = await query(listing.find_room, reference)
        who = str(self.caller.user.pk) if self.caller else self.id
        await actions.unlock(room, password, who, self.address)
        return room

    def wait_for_seat(self) -> None:
        if self.room_id is None or self._link is None or self.table is None or self.seat:
            raise Refusal("wrong_state", "only a watcher can ask for a seat")
        if self.caller is None:
            raise Refusal("unauthorized", "a seat needs a token or a session")
        queue = hub().audience(self.room_id).queue
        if self._link not in queue:
            queue.append(self._link)
        if self.table.has_vacancy:
            self.offer_seat()

    def translate(self, refusal: Refusal) -> str:
        request = HttpRequest()
        request.META["HTTP_ACCEPT_LANGUAGE"] = address.header(self.scope, "accept-language")
        request.COOKIES = parse_cookie(address.header(self.scope, "cookie"))
        with translation.override(translation.get_language_from_request(request)):
            return refusal.text

    # What a transport calls.

    async def connect(self) -> None:
        try:
            if not hub().ready:
                raise restarting()
            hub().listeners.add(self)
            await self.greet()
        except Refusal as refusal:
            self.dismiss(refusal, _CLOSE_CODES.get(refusal.code, CloseCode.UNAUTHORIZED))

    async def receive(self, message: Message | None) -> None:
        """Take one frame: None if it held no JSON object."""
        if self.ended:
            return
        verdict = self._budget.spend(time.monotonic()) if self._budget else Verdict.ALLOWED
        try:
            if verdict is Verdict.FLOODING:
                self.dismiss(Refusal("rate_limited", "too many commands: slow down"), CloseCode.FLOODING)
            elif verdict is Verdict.TOO_FAST:
                self.turn_down(Refusal("rate_limited", "too many commands: slow down"), message or {})
            elif message is None:
                self.turn_down(
                    Refusal("invalid_message", "a message must be a JSON object in a text frame"), {}
                )
            else:
                await self.handle(message)
        except Refusal as refusal:
            self.turn_down(refusal, message or {})
        except Exception:
            logger.exception("A %s command failed in room %s", self.protocol, self.room_id)
            self.turn_down(Refusal("server_error", "something went wrong on the server"), message or {})

    def disconnect(self) -> None:
        self.ended = True
        self.exit()
        hub().listeners.discard(self)

    # What the hub calls.

    def deliver(self, update: Update) -> None:
        table = update.table
        if update.replaced is not None and update.replaced == self._link:
            self.dismiss(Refusal("replaced", "this seat is now open somewhere else"), CloseCode.REPLACED)
        elif update.welcome is not None and update.welcome == self._link:
            self.table = table
            self.welcome(update)
        elif self.table is not None:
            self.table = table
            if update.entries or update.signals:
                self.show(update)
            if table.closed or (update.entries and self.seat and table.seat(self.seat) is None):
                self._part(update)

    def offer_seat(self) -> None:
        if self._sitting is None:
            self._sitting = spawn(self._sit())

    def revoke(self, revocation: Revocation) -> None:
        seat = self.table.seat(self.seat) if self.table else None
        user_id = self.caller.user.pk if self.caller else seat and seat.user_id
        if user_id != revocation.user_id:
            return
        if revocation.banned:
            self.dismiss(banned(), CloseCode.FORBIDDEN)
        elif revocation.credential in (None, self.caller and self.caller.credential):
            self.dismiss(Refusal("unauthorized", "you have been signed out"), CloseCode.UNAUTHORIZED)

    def dismiss(self, refusal: Refusal, code: CloseCode) -> None:
        if not self.ended:
            self.turn_down(refusal, {})
            self.close(code)

    def close(self, code: CloseCode) -> None:
        self.ended = True
        self.exit()
        self.wire.close(code)

    def _part(self, update: Update) -> None:
        leavings = (entry.fact for entry in update.entries if isinstance(entry.fact, facts.Left))
        reason = next((left.reason for left in leavings if left.seat.id == self.seat), None)
        if reason is Departure.BANNED:
            self.dismiss(banned(), CloseCode.FORBIDDEN)
        elif reason is Departure.KICKED:
            self.dismiss(Refusal("kicked", "you were kicked from this room"), CloseCode.FORBIDDEN)
        else:
            self.exit()
            self.parted(update.table, has_left=reason is not None)

    async def _sit(self) -> None:
        room_id, link = self.room_id, self._link
        try:
            if room_id and self.caller:
                seating = await actions.sit(self.caller.user, room_id)
                self.seated(seating)
                await self.enter(room_id, seating.seat.id)
        except Refusal as refusal:
            if refusal.code not in ("room_full", "game_in_progress") and room_id and link == self._link:
                self.turn_down(refusal, {})
                hub().audience(room_id).give_up(link, self.table)
        finally:
            self._sitting = None
