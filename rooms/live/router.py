"""How a hub finds a room's owner. In one process it is always here; in a cluster, the leases say."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Protocol

from accounts import metrics
from gamehall.moves import Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.live import recovery, store
from rooms.live.actor import Actor
from rooms.live.audience import Audience, Revocation, run_committed_hooks
from rooms.live.blocking import query
from rooms.live.environment import Environment
from rooms.live.messages import Detach, Outcome, Update
from rooms.live.refusals import restarting, room_not_found
from rooms.live.store import Change
from rooms.live.tasks import spawn
from rooms.models import Room

RETRY_SECONDS = 1


class Router(Protocol):
    def __init__(self, environment: Environment) -> None: ...

    @staticmethod
    def storage(worker: str) -> store.Write:
        """What the writer runs on its thread, inside each transaction."""

    @property
    def ready(self) -> bool: ...

    @property
    def has_room_elsewhere(self) -> bool:
        """Whether another process would run a room that this one is too full for."""

    @property
    def actors(self) -> Collection[Actor]:
        """The actors of the rooms that this process owns."""

    async def start(self) -> None: ...

    async def stop(self) -> None:
        """Give every room up, while sockets are still open."""

    async def close(self) -> None:
        """Let go of connections, once sockets have closed."""

    async def open(self, change: Change) -> None:
        """Store new rooms, and see that each gets an owner."""

    async def ask(self, room_id: str, order: Order) -> Outcome: ...

    def audience(self, room_id: str) -> Audience: ...

    def leave_audience(self, room_id: str, link: str) -> None: ...

    def broadcast(self, topic: str, data: object) -> None:
        """Send a topic's message to the other processes."""

    def revoke(self, revocation: Revocation) -> None:
        """Close the revoked sockets in every process."""

    def readings(self) -> dict[str, list[metrics.Reading]]:
        """Every process's metrics."""


class _LocalAudience(Audience):
    """Where a room's actor publishes when this process is the only one."""

    def __init__(self, on_close: Callable[[str], None]) -> None:
        super().__init__()
        self._on_close = on_close

    def was_reachable(self, within_ms: int) -> bool:
        return True

    def publish(self, update: Update) -> None:
        if update.table.closed:
            self._on_close(update.table.id)
        super().publish(update)
        run_committed_hooks(update)


class LocalRouter:
    ready = True
    has_room_elsewhere = False

    def __init__(self, environment: Environment) -> None:
        self._environment = environment
        self._actors: dict[str, Actor] = {}
        self._audiences: dict[str, _LocalAudience] = {}
        self._stopped = False

    @staticmethod
    def storage(worker: str) -> store.Write:
        return store.write

    @property
    def actors(self) -> Collection[Actor]:
        return self._actors.values()

    async def start(self) -> None:
        for table in await query(recovery.recover, Room.objects.all()):
            self._run(table, recovered=True)

    async def stop(self) -> None:
        self._stopped = True
        for actor in list(self.actors):
            actor.stop()

    async def close(self) -> None:
        pass

    async def open(self, change: Change) -> None:
        try:
            await self._environment.writer.save(change)
        except Refusal as refusal:
            if refusal.code == "unavailable":
                spawn(self._load_when_possible([draft.table.id for draft in change.drafts]))
            raise
        for draft in change.drafts:
            self._run(draft.table, recovered=False)

    async def ask(self, room_id: str, order: Order) -> Outcome:
        if room_id not in self._actors:
            await self._load([room_id])
        if self._stopped:
            raise restarting()
        if room_id not in self._actors:
            raise room_not_found()
        return await self._actors[room_id].ask(order)

    def audience(self, room_id: str) -> _LocalAudience:
        return self._audiences.setdefault(room_id, _LocalAudience(self._forget))

    def leave_audience(self, room_id: str, link: str) -> None:
        if audience := self._audiences.get(room_id):
            audience.remove(link)
            if not audience.links and room_id not in self._actors:
                del self._audiences[room_id]
        if actor := self._actors.get(room_id):
            actor.submit(Order(Detach(link)))

    def broadcast(self, topic: str, data: object) -> None:
        pass

    def revoke(self, revocation: Revocation) -> None:
        self._environment.enforce(revocation)

    def readings(self) -> dict[str, list[metrics.Reading]]:
        return {self._environment.worker: metrics.read()}

    def _run(self, table: AnyTable, recovered: bool) -> None:
        if table.id not in self._actors and not self._stopped:
            writer, audience = self._environment.writer, self.audience(table.id)
            self._actors[table.id] = Actor(self._environment, writer, audience, table, recovered=recovered)

    def _forget(self, room_id: str) -> None:
        self._actors.pop(room_id, None)
        self._audiences.pop(room_id, None)

    # A room whose opening seemed to fail may have been stored all the same.

    async def _load_when_possible(self, room_ids: list[str]) -> None:
        while not self._stopped:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(Refusal):
                await self._load(room_ids)
                return

    async def _load(self, room_ids: list[str]) -> None:
        for table in await query(recovery.recover, Room.objects.filter(id__in=room_ids)):
            self._run(table, recovered=True)
