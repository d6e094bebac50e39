"""One connected client, whatever its transport: who they are, how fast they may talk, and how it ends."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, Protocol

from django.conf import settings
from django.utils import translation

from accounts import access, address, metrics, sanctions, signals
from accounts.callers import Caller, banned
from accounts.models import User
from accounts.sockets import identify
from gamehall.refusal import Refusal
from rooms.live.audience import Revocation
from rooms.live.blocking import query
from rooms.live.clock import RNG, now
from rooms.live.messages import CloseCode, Update
from rooms.live.refusals import restarting, server_error
from rooms.live.runtime import hub
from rooms.live.tasks import spawn
from rooms.rules.ids import new_id
from rooms.sockets.budget import Budget, Verdict

logger = logging.getLogger(__name__)

Message = Mapping[str, Any]

_CLOSE_CODES = {
    "banned": CloseCode.FORBIDDEN,
    "unavailable": CloseCode.RESTARTING,
    "server_error": CloseCode.RESTARTING,
}
"""The close code for a refusal on connecting. Any other refusal means bad credentials."""


class Transport(Protocol):
    """Neither call waits, and what is sent before closing still goes out."""

    def send(self, message: object) -> None:
        """Send a struct as JSON, or a string that already is JSON."""

    def close(self, code: int) -> None: ...


class Connection(ABC):
    protocol: ClassVar[str]
    commands_per_second: ClassVar[int] = 20

    def __init__(self, wire: Transport, scope: Mapping[str, Any]) -> None:
        self.wire = wire
        self.scope = scope
        self.address = address.of_scope(scope)
        self.id = new_id(RNG)
        self.token: object = None
        """A token that the transport itself carries, as Socket.IO's `auth` does."""
        self.caller: Caller | None = None
        self.user_id: int | None = None
        """The caller's, or that of the seat which a playerId opened."""
        self.ended = False
        self.spoke_at: int | None = None
        """When the client connected, or sent the command that is being handled, if that is known."""
        self._budget = Budget(self.commands_per_second, now() / 1000) if settings.RATE_LIMITS else None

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

    async def visitor(self) -> User | None:
        """The user who has connected, for a hall that does not let everybody in."""
        await self.identify()
        return self.caller.user if self.caller else None

    def cost(self, message: Message) -> float:
        """How many commands a message counts as."""
        return 1

    def end(self) -> None:
        """Let go of whatever the connection holds. It may be called twice."""
        self.ended = True

    # What a protocol may use.

    async def identify(self) -> None:
        """Take on the socket's credentials, if it has any."""
        if self.caller is None and (caller := await identify(self.scope, self.token)):
            self.become(caller)

    def become(self, caller: Caller) -> None:
        self.caller, self.user_id = caller, caller.user.pk

    @property
    def user(self) -> User:
        if self.caller is None:
            raise Refusal("unauthorized", "a seat needs a token or a session")
        return self.caller.user

    def charge(self, cost: float) -> None:
        """Count so many commands against the socket's rate limit, or refuse."""
        verdict = self._budget.spend(now() / 1000, cost) if self._budget else Verdict.ALLOWED
        if verdict is not Verdict.ALLOWED:
            refusal = Refusal("rate_limited", "too many commands: slow down")
            if verdict is Verdict.FLOODING:
                self.dismiss(refusal, CloseCode.FLOODING)
            raise refusal

    def turn_down(self, refusal: Refusal, message: Message) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.refuse(refusal, message)

    def translate(self, refusal: Refusal) -> str:
        with translation.override(self.language):
            return refusal.text

    async def explain(self, refusal: Refusal) -> Refusal:
        """A ban or a mute with its reason and its end, if those can be read just now."""
        if self.user_id is not None and refusal.code in ("banned", "muted"):
            with suppress(Refusal):
                return await query(sanctions.explain, refusal, self.user_id)
        return refusal

    def dismiss(self, refusal: Refusal, code: CloseCode) -> None:
        if not self.ended:
            self.turn_down(refusal, {})
            self.close(code)

    def dismiss_banned(self) -> None:
        """Stop serving this socket at once, and close it after sending the ban's reason."""
        if not self.ended:
            self.end()
            spawn(self._tell_of_ban())

    def close(self, code: CloseCode) -> None:
        self.end()
        self.wire.close(code)

    # What a transport calls.

    async def connect(self) -> None:
        try:
            if not hub().ready:
                raise restarting()
            hub().listeners.add(self)
            self.spoke_at = hub().clock.arrival_time()
            if not access.takes_guests():
                access.admit(await self.visitor())
            await self.greet()
        except Refusal as refusal:
            self.dismiss(await self.explain(refusal), _CLOSE_CODES.get(refusal.code, CloseCode.UNAUTHORIZED))

    async def receive(self, message: Message | None) -> None:
        """Take one frame: None if it held no JSON object."""
        if self.ended:
            return
        self.spoke_at = hub().clock.arrival_time()
        try:
            self.charge(self.cost(message) if message else 1)
            if message is None:
                raise Refusal("invalid_message", "a message must be a JSON object in a text frame")
            await self.handle(message)
        except Refusal as refusal:
            self.turn_down(refusal, message or {})
        except Exception:
            logger.exception("A command failed on the %s protocol", self.protocol)
            self.turn_down(server_error(), message or {})

    def disconnect(self) -> None:
        self.end()
        hub().listeners.discard(self)

    # What the hub calls.

    def deliver(self, update: Update) -> None:  # noqa: B027 (only a `Peer` is ever shown a room)
        pass

    def revoke(self, revocation: Revocation) -> None:
        if self.user_id != revocation.user_id:
            return
        if revocation.banned:
            self.dismiss_banned()
        elif signals.covers(revocation.credential, self.caller.credential if self.caller else None):
            self.dismiss(Refusal("unauthorized", "you have been signed out"), CloseCode.UNAUTHORIZED)

    @cached_property
    def language(self) -> str:
        return address.language_of(self.scope)

    async def _tell_of_ban(self) -> None:
        self.turn_down(await self.explain(banned()), {})
        self.wire.close(CloseCode.FORBIDDEN)
