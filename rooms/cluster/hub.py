"""A hub whose rooms may be on any worker. It joins the parts, and holds no rule of its own."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from django.conf import settings

from gamehall.moves import Order
from intake.metrics import Reading
from rooms.cluster import fence, leases, revocations, timing
from rooms.cluster.bus import Bus
from rooms.cluster.census import Census
from rooms.cluster.courier import Courier
from rooms.cluster.desk import Desk
from rooms.cluster.follower import Follower
from rooms.cluster.heartbeat import Heartbeat
from rooms.cluster.messages import (
    Adopted,
    Answer,
    Forward,
    Message,
    Nudge,
    Pulse,
    Readings,
    Relay,
    Roll,
    Tally,
)
from rooms.cluster.mirror import Mirror
from rooms.cluster.owner import Owner
from rooms.cluster.routine import Routine
from rooms.live.audience import Revocation
from rooms.live.blocking import query, unavailable
from rooms.live.hub import Hub, until
from rooms.live.lobby import Lobby
from rooms.live.messages import Attach, Outcome, Update
from rooms.live.store import Commit
from rooms.rules.draft import Draft


class ClusterHub(Hub):
    def __init__(self) -> None:
        super().__init__()
        self._bus = Bus(self.worker, self._receive)
        self._heartbeat = Heartbeat(self._bus, self._lapse)
        self._owner = Owner(self._bus, self._heartbeat, self._save, self.publish)
        self._desk = Desk(self._bus, self._owner)
        self._courier = Courier(self._bus, self._owner)
        self._follower = Follower(self._bus)
        self._census = Census(self._bus)
        self._notices = revocations.Reader()
        self._revoking = Routine("reading of revocations", self._read_revocations)
        self._routines = (
            self._revoking,
            Routine("check of Redis", self._bus.check),
            Routine("roll call", self._count_beat),
            Routine("search for owners", self._follower.find_owners),
        )
        self._deadlines: set[asyncio.Timeout] = set()
        self._listing_changes = 0
        self._own_changes = Lobby(quiet_seconds=0.1)
        self._own_changes.listeners.add(self._pulse)
        self._pulses: dict[str, Pulse] = {}

    @property
    def ready(self) -> bool:
        return self._serving and self._heartbeat.is_sure and self._bus.is_up

    @property
    def room_count(self) -> int:
        return len(self._owner.tenures)

    def readings(self) -> dict[str, list[Reading]]:
        return self._census.readings()

    async def start(self) -> None:
        await query(leases.cover_open_rooms)
        await query(self._notices.skip_the_past)
        await self._heartbeat.start()
        await self._owner.start()
        for routine in self._routines:
            routine.start()
        self._serving = True

    async def stop(self) -> None:
        """Sockets are served until the last moment, through their rooms' new owners."""
        self._serving, self._follower.is_leaving = False, True
        await self._owner.hand_over()
        await until(lambda: not self._deadlines, timing.RETRY_SECONDS)
        for part in (self._heartbeat, *self._routines):
            part.stop()
        await self._say_farewell()
        await self._bus.close()

    async def open(self, draft: Draft, password_hash: str) -> None:
        async with self._patience():
            await super().open(draft, password_hash)

    async def ask(self, room_id: str, order: Order) -> Outcome:
        mirror, arrival = self._follower.mirrors.get(room_id), None
        if mirror and isinstance(order.command, Attach):
            mirror.expect_socket(order.seat, order.command)
            arrival = order.command.link
        async with self._patience():
            outcome = await self._courier.deliver(room_id, order, mirror)
            return await mirror.reach(outcome, arrival) if mirror else outcome

    def audience(self, room_id: str) -> Mirror:
        return self._follower.mirrors[room_id]

    def leave_audience(self, room_id: str, link: str, is_member: bool) -> None:
        self._follower.remove(room_id, link)

    def revoke(self, revocation: Revocation) -> None:
        """It is in the database, where every worker reads it, this one too."""
        self._revoking.hurry()
        self._bus.broadcast(Nudge())

    def publish(self, update: Update) -> None:
        if mirror := self._follower.mirrors.get(update.table.id):
            mirror.publish(update)

    def _write(self, commits: Sequence[Commit]) -> None:
        fence.write(self.worker, commits)

    async def _found(self, draft: Draft, password_hash: str) -> None:
        await self._owner.open(draft, password_hash)

    def _listing_changed(self) -> None:
        super()._listing_changed()
        self._listing_changes += 1
        self._own_changes.changed()

    @asynccontextmanager
    async def _patience(self) -> AsyncIterator[None]:
        """Wait through a change of owner, but not through an outage."""
        if not self._heartbeat.is_sure:
            raise unavailable()
        try:
            async with asyncio.timeout(timing.PATIENCE_SECONDS) as deadline:
                self._deadlines.add(deadline)
                try:
                    yield
                finally:
                    self._deadlines.discard(deadline)
        except TimeoutError:
            raise unavailable() from None

    def _lapse(self) -> None:
        self._owner.drop_all()
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(0)

    async def _read_revocations(self) -> None:
        for revocation in await query(self._notices.unread):
            super().revoke(revocation)

    async def _count_beat(self) -> None:
        if settings.METRICS_TOKEN:
            self._census.count_beat()
        if self._bus.is_up:  # or else nobody's silence means anything
            self._pulse()
            for part in (self._follower, self._owner, self._desk):
                part.count_beat()

    def _pulse(self) -> None:
        self._bus.broadcast(Pulse(self._listing_changes))

    def _receive(self, sender: str, message: Message) -> None:
        match message:
            case Forward():
                self._desk.take_order(sender, message)
            case Roll():
                self._desk.take_roll(sender, message)
            case Answer():
                self._courier.take_answer(message)
            case Relay() if mirror := self._follower.mirrors.get(message.room_id):
                mirror.take(message)
            case Tally():
                self._follower.take_tally(message)
            case Adopted():
                self._follower.take_adoption(sender, message)
            case Pulse() if sender != self.worker and message != self._pulses.get(sender, Pulse(0)):
                self._pulses[sender] = message
                self.lobby.changed()
            case Readings() if sender != self.worker:
                self._census.take(sender, message)
            case Nudge():
                self._revoking.hurry()
                self._owner.routine.hurry()
