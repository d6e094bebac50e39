"""The one object through which a process's sockets and views reach any room, wherever it runs."""

import asyncio
import logging
import os
import socket
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from random import Random

from accounts import metrics
from gamehall.facts import Departure
from gamehall.moves import Order
from gamehall.refusal import Refusal
from rooms import hooks, seats
from rooms.live import clock, topics
from rooms.live.audience import Audience, Listener, Revocation, run_committed_hooks
from rooms.live.blocking import query
from rooms.live.debounce import Debounce
from rooms.live.environment import Environment
from rooms.live.messages import CloseCode, Outcome, Update
from rooms.live.periodic import Periodic
from rooms.live.refusals import restarting
from rooms.live.router import LocalRouter, Router
from rooms.live.store import Change
from rooms.live.tasks import spawn, until
from rooms.live.thinking import Thinker
from rooms.live.writer import Writer
from rooms.rules.commands import Remove
from rooms.rules.draft import Draft, bots_are_full

logger = logging.getLogger(__name__)

SOCKET_CLOSING_SECONDS = 2


class Hub:
    def __init__(
        self,
        router: type[Router] = LocalRouter,
        now: Callable[[], int] = clock.now,
        rng: Random = clock.RNG,
    ) -> None:
        self.worker = f"{socket.gethostname()[-16:]}-{os.getpid()}-{rng.getrandbits(24):06x}"
        self.loop = asyncio.get_running_loop()
        self.clock = clock.WatchedClock(now, self._restart_clocks)
        self.now, self.rng = now, rng
        self.listeners: set[Listener] = set()
        self.topics = topics.Topics()
        self.lobby = Debounce(0.4)
        """Its listeners are told when the list of rooms has changed, on any worker."""
        self.topics.subscribe(topics.LOBBY, lambda _: self.lobby.changed())
        own_listing = Debounce(0.1)
        own_listing.listeners.add(partial(self.publish, topics.LOBBY, True))
        self._writer = Writer(
            router.storage(self.worker), on_outage=self._restart_clocks, on_listing_change=own_listing.changed
        )
        self.thinker = Thinker(now)
        self.environment = Environment(
            self.worker, self.clock.now, rng, self._writer, self.thinker, self.topics, self._enforce
        )
        self._router = router(self.environment)
        self._jobs = [Periodic(seconds, job, delay) for seconds, job, delay in hooks.jobs]
        self._serving = False

    @property
    def ready(self) -> bool:
        return self._serving and self._router.ready

    @property
    def is_saving(self) -> bool:
        return self._writer.is_saving

    @property
    def room_count(self) -> int:
        return len(self._router.actors)

    def require_room(self) -> None:
        """Refuse if no new room could be run, here or on another worker."""
        embargo = self.environment.embargo
        if embargo and not (embargo.code == "capacity" and self._router.has_room_elsewhere):
            raise embargo

    def set_embargo(self, code: str, refusal: Refusal | None) -> None:
        """Refuse new rooms and games, and for ``capacity`` new watchers too. None lifts it."""
        if refusal:
            self.environment.embargoes[code] = refusal
        else:
            self.environment.embargoes.pop(code, None)

    def readings(self) -> dict[str, list[metrics.Reading]]:
        return self._router.readings()

    async def start(self) -> None:
        await self._router.start()
        self.clock.start()
        self._serving = True
        for job in self._jobs:
            job.start()

    async def stop(self) -> None:
        self._serving = False
        for job in self._jobs:
            job.stop()
        await self._router.stop()
        await self._writer.finish()
        self.clock.stop()
        for listener in list(self.listeners):
            listener.dismiss(restarting(), CloseCode.RESTARTING)
        await self._writer.close()
        await until(lambda: not self.listeners, SOCKET_CLOSING_SECONDS)
        await self._router.close()

    # What sockets and views call

    async def open(self, drafts: Sequence[Draft], alongside: Callable[[], None] | None = None) -> None:
        """Open rooms in one transaction, in which ``alongside`` writes the caller's own rows or refuses."""
        if not self._serving:
            raise restarting()
        self.require_room()
        if self.environment.are_bots_full and any(draft.needs_searches for draft in drafts):
            raise bots_are_full()
        # Once its rows exist a room must get its actor, even if whoever asked for it has gone.
        opened: asyncio.Future[Exception | None] = self.loop.create_future()
        spawn(self._open(Change(drafts, alongside), opened))
        if error := await asyncio.shield(opened):
            raise error

    def ask(self, room_id: str, order: Order) -> Awaitable[Outcome]:
        return self._router.ask(room_id, order)

    def audience(self, room_id: str) -> Audience:
        return self._router.audience(room_id)

    def leave_audience(self, room_id: str, link: str) -> None:
        self._router.leave_audience(room_id, link)

    def publish(self, topic: str, data: object) -> None:
        self._router.broadcast(topic, data)
        self.topics.deliver(topic, data)

    def revoke(self, revocation: Revocation) -> None:
        self._router.revoke(revocation)

    def _enforce(self, revocation: Revocation) -> None:
        for listener in list(self.listeners):
            listener.revoke(revocation)
        if revocation.banned:
            spawn(self._expel(revocation.user_id))

    def _restart_clocks(self) -> None:
        for actor in self._router.actors:
            actor.restart_clocks()

    async def _open(self, change: Change, opened: asyncio.Future[Exception | None]) -> None:
        try:
            await self._router.open(change)
        except Exception as error:
            opened.set_result(error)
        else:
            opened.set_result(None)
            for draft in change.drafts:
                run_committed_hooks(Update(draft.table, draft.entries))

    async def _expel(self, user_id: int) -> None:
        try:
            if seat := await query(seats.of_user, user_id):
                await self.ask(seat.room_id, Order(Remove(seat.id, Departure.BANNED)))
        except Refusal as refusal:
            if refusal.code == "unavailable":  # any other means that the seat has gone already
                logger.warning("Banned user %s keeps their seat until it lapses: %s", user_id, refusal)
