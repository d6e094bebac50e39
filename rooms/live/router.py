"""How a hub finds a room's owner. In one process it is always here; in a cluster, the leases say."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from accounts import metrics
from gamehall.moves import Order
from gamehall.refusal import Refusal
from rooms.live import recovery, store
from rooms.live.actor import Actor
from rooms.live.audience import Audience, Revocation
from rooms.live.blocking import query
from rooms.live.messages import Detach, Outcome, Update
from rooms.live.refusals import restarting, room_not_found
from rooms.live.store import Change
from rooms.live.tasks import spawn
from rooms.models import Room
from rooms.rules.draft import Draft

if TYPE_CHECKING:
    from rooms.live.hub import Hub

RETRY_SECONDS = 1


class Router(Protocol):
    @property
    def ready(self) -> bool: ...

    @property
    def has_room_elsewhere(self) -> bool:
        """Whether another process would run a room that this one is too full for."""

    @property
    def actors(self) -> Collection[Actor]:
        """Of the rooms that this process owns."""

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

    def write(self, changes: Sequence[Change]) -> None:
        """Runs on the writer's thread, inside its transaction."""

    def broadcast(self, topic: str, data: object) -> None:
        """To the other processes."""

    def revoke(self, revocation: Revocation) -> None:
        """Have every process's hub enforce it."""

    def readings(self) -> dict[str, list[metrics.Reading]]:
        """Every process's metrics."""


class LocalRouter:
    ready = True
    has_room_elsewhere = False

    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._actors: dict[str, Actor] = {}
        self._audiences: dict[str, Audience] = {}
        self._stopped = False

    @property
    def actors(self) -> Collection[Actor]:
        return self._actors.values()

    async def start(self) -> None:
        for table in await query(recovery.recover, Room.objects.all()):
            self._actors[table.id] = Actor(self._hub.environment, self, table, recovered=True)

    async def stop(self) -> None:
        self._stopped = True
        for actor in list(self.actors):
            actor.stop()

    async def close(self) -> None:
        pass

    async def open(self, change: Change) -> None:
        try:
            await self._hub.save(change)
        except Refusal as refusal:
            if refusal.code == "unavailable":
                spawn(self._look_for([draft.table.id for draft in change.drafts]))
            raise
        for table in (draft.table for draft in change.drafts):
            if table.id not in self._actors and not self._stopped:
                self._actors[table.id] = Actor(self._hub.environment, self, table, recovered=False)

    async def ask(self, room_id: str, order: Order) -> Outcome:
        if room_id not in self._actors:
            await self._load([room_id])
        if self._stopped:
            raise restarting()
        if room_id not in self._actors:
            raise room_not_found()
        return await self._actors[room_id].ask(order)

    def audience(self, room_id: str) -> Audience:
        return self._audiences.setdefault(room_id, Audience())

    def leave_audience(self, room_id: str, link: str) -> None:
        if audience := self._audiences.get(room_id):
            audience.remove(link)
            if not audience.links:
                del self._audiences[room_id]
        if actor := self._actors.get(room_id):
            actor.submit(Order(Detach(link)))

    def write(self, changes: Sequence[Change]) -> None:
        store.write(changes)

    def broadcast(self, topic: str, data: object) -> None:
        pass

    def revoke(self, revocation: Revocation) -> None:
        self._hub.enforce(revocation)

    def readings(self) -> dict[str, list[metrics.Reading]]:
        return {self._hub.worker: metrics.read()}

    # What actors call

    def commit(self, draft: Draft, done: Callable[[Refusal | None], None]) -> None:
        self._hub.commit(Change((draft,)), done)

    def publish(self, update: Update) -> None:
        if update.table.closed:
            self._actors.pop(update.table.id, None)
        if audience := self._audiences.get(update.table.id):
            audience.publish(update)
        self._hub.note_published(update)

    # A room whose opening seemed to fail may have been stored all the same.

    async def _look_for(self, room_ids: list[str]) -> None:
        while not self._stopped:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(Refusal):
                await self._load(room_ids)
                return

    async def _load(self, room_ids: list[str]) -> None:
        for table in await query(recovery.recover, Room.objects.filter(id__in=room_ids)):
            if table.id not in self._actors and not self._stopped:
                self._actors[table.id] = Actor(self._hub.environment, self, table, recovered=True)
