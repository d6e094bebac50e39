"""How a hub finds a room's owner among many workers. It joins the parts, and holds no rule of its own."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from functools import partial

from django.conf import settings

from accounts.metrics import Reading
from gamehall.moves import Order
from rooms.cluster import fence, leases, messages, revocations, timing
from rooms.cluster.broadcasts import Broadcasts
from rooms.cluster.bus import Bus
from rooms.cluster.follower import Follower
from rooms.cluster.forwarder import Forwarder
from rooms.cluster.heartbeat import Heartbeat
from rooms.cluster.metrics_exchange import MetricsExchange
from rooms.cluster.mirror import Mirror
from rooms.cluster.owner import Owner
from rooms.cluster.receiver import Receiver
from rooms.live.actor import Actor
from rooms.live.audience import Revocation
from rooms.live.blocking import query
from rooms.live.environment import Environment
from rooms.live.messages import Attach, Outcome, Update
from rooms.live.periodic import Periodic
from rooms.live.refusals import unavailable
from rooms.live.store import Change, Write
from rooms.live.tasks import until


class ClusterRouter:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._bus = Bus(environment.worker, self._receive, self._restart_clocks)
        self._heartbeat = Heartbeat(self._bus, self._lapse)
        self._owner = Owner(environment, self._bus, self._heartbeat, self._show)
        self._receiver = Receiver(self._bus, self._owner)
        self._forwarder = Forwarder(self._bus, self._owner)
        self._follower = Follower(self._bus)
        self._broadcasts = Broadcasts(self._bus, environment.topics)
        self._metrics = MetricsExchange(self._bus)
        self._notices = revocations.Reader()
        self._revocation_poll = Periodic(timing.BEAT_SECONDS, self._read_revocations)
        each_beat = (self._bus.check, self._count_beat, self._follower.find_owners)
        self._jobs = (self._revocation_poll, *(Periodic(timing.BEAT_SECONDS, work) for work in each_beat))
        self._deadlines: dict[asyncio.Timeout, None] = {}  # in order, so that a simulation replays

    @staticmethod
    def storage(worker: str) -> Write:
        return partial(fence.write, worker)

    @property
    def ready(self) -> bool:
        return self._heartbeat.lease_is_valid and self._bus.is_up

    @property
    def has_room_elsewhere(self) -> bool:
        return self._owner.vacancies.exist

    @property
    def actors(self) -> Collection[Actor]:
        return [room.actor for room in self._owner.rooms.values()]

    def readings(self) -> dict[str, list[Reading]]:
        return self._metrics.readings()

    async def start(self) -> None:
        await query(leases.cover_open_rooms)
        await query(self._notices.skip_the_past)
        await self._heartbeat.start()
        await self._owner.start()
        for job in self._jobs:
            job.start()

    async def stop(self) -> None:
        """Sockets are served until the last moment, through their rooms' new owners."""
        self._follower.is_leaving = True
        await self._owner.hand_over()
        await until(lambda: not self._deadlines, timing.RETRY_SECONDS)
        self._heartbeat.stop()
        for job in self._jobs:
            job.stop()

    async def close(self) -> None:
        await self._bus.close()

    async def open(self, change: Change) -> None:
        async with self._time_limit():
            await self._owner.open(change)

    async def ask(self, room_id: str, order: Order) -> Outcome:
        mirror, arrival = self._follower.mirrors.get(room_id), None
        if mirror and isinstance(order.command, Attach):
            mirror.expect_socket(order.seat, order.command)
            arrival = order.command.link
        async with self._time_limit():
            outcome = await self._forwarder.deliver(room_id, order, mirror)
            return await mirror.reach(outcome, arrival) if mirror else outcome

    def audience(self, room_id: str) -> Mirror:
        return self._follower.mirrors[room_id]

    def leave_audience(self, room_id: str, link: str) -> None:
        self._follower.remove(room_id, link)

    def broadcast(self, topic: str, data: object) -> None:
        self._broadcasts.send(topic, data)

    def revoke(self, revocation: Revocation) -> None:
        """The revocation is in the database already. Have every worker, this one too, read it now."""
        self._revocation_poll.run_soon()
        self._bus.broadcast(messages.Nudge())

    def _show(self, update: Update) -> None:
        if mirror := self._follower.mirrors.get(update.table.id):
            mirror.publish(update)

    @asynccontextmanager
    async def _time_limit(self) -> AsyncIterator[None]:
        """Wait through a change of owner, but not through an outage."""
        if not self._heartbeat.lease_is_valid:
            raise unavailable()
        try:
            async with asyncio.timeout(timing.PATIENCE_SECONDS) as deadline:
                self._deadlines[deadline] = None
                try:
                    yield
                finally:
                    del self._deadlines[deadline]
        except TimeoutError:
            raise unavailable() from None

    def _restart_clocks(self) -> None:
        for actor in self.actors:
            actor.restart_clocks()

    def _lapse(self) -> None:
        self._owner.drop_all()
        for deadline in self._deadlines:
            if not deadline.expired():
                deadline.reschedule(0)

    async def _read_revocations(self) -> None:
        for revocation in await query(self._notices.unread):
            self._environment.enforce(revocation)

    async def _count_beat(self) -> None:
        if settings.METRICS_TOKEN:
            self._metrics.count_beat()
        if self._bus.is_up:  # without Redis, silence does not show that another worker is gone
            is_open = self.ready and not self._follower.is_leaving
            self._broadcasts.pulse(has_room=is_open and not self._environment.is_full)
            for part in (self._follower, self._owner, self._receiver):
                part.count_beat()

    def _receive(self, sender: str, message: messages.Message) -> None:  # noqa: C901 (one case a message)
        is_own = sender == self._bus.worker
        match message:
            case messages.Forward():
                self._receiver.take_order(sender, message)
            case messages.SocketReport():
                self._receiver.take_report(sender, message)
            case messages.Answer():
                self._forwarder.take_answer(message)
            case messages.Relay() if mirror := self._follower.mirrors.get(message.room_id):
                mirror.take(message)
            case messages.ReportReply():
                self._follower.take_reply(message)
            case messages.Adopted():
                self._follower.take_adoption(sender, message)
                self._forwarder.take_adoption(message)
            case messages.Pulse() if not is_own:
                self._owner.vacancies.note(sender, message.has_room)
                self._broadcasts.take(sender, message)
            case messages.Published() if not is_own:
                self._broadcasts.take(sender, message)
            case messages.Readings() if not is_own:
                self._metrics.take(sender, message)
            case messages.Nudge():
                self._revocation_poll.run_soon()
                self._owner.sweeping.run_soon()
