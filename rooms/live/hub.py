"""One process's rooms and sockets, and the way between them.

Sockets reach actors only through `ask` and `tell`, and actors reach sockets only through `publish`.
"""

import asyncio

from intake.refusal import Refusal
from rooms import journal
from rooms.live import store
from rooms.live.actor import Actor
from rooms.live.audience import Audience, Listener, Revocation
from rooms.live.blocking import query
from rooms.live.lobby import Lobby
from rooms.live.messages import CloseCode, Outcome, Update
from rooms.live.store import Commit
from rooms.live.tasks import spawn
from rooms.live.writer import Writer
from rooms.models import Room
from rooms.rules.commands import Order
from rooms.rules.draft import Draft

FAREWELL_SECONDS = 2


def restarting() -> Refusal:
    return Refusal("unavailable", "the server is restarting: reconnect shortly")


class Hub:
    def __init__(self) -> None:
        self.ready = False
        self.actors: dict[str, Actor] = {}
        self.audiences: dict[str, Audience] = {}
        self.listeners: set[Listener] = set()
        self.lobby = Lobby()
        self._writer = Writer()

    async def start(self) -> None:
        for table in await query(journal.load, Room.objects.open()):
            self.actors[table.id] = Actor(self, table, recovered=True)
        self.ready = True

    async def stop(self) -> None:
        self.ready = False
        await asyncio.gather(*(actor.stop() for actor in self.actors.values()))
        for listener in list(self.listeners):
            listener.dismiss(restarting(), CloseCode.RESTARTING)
        await self._writer.close()
        for _ in range(FAREWELL_SECONDS * 20):
            if not self.listeners:
                break
            await asyncio.sleep(0.05)

    async def open(self, draft: Draft, password_hash: str) -> None:
        if not self.ready:
            raise restarting()
        # Once its rows exist a room must get its actor, even if whoever asked for it has gone.
        opened = asyncio.get_running_loop().create_future()
        spawn(self._open(draft, password_hash, opened))
        if refusal := await asyncio.shield(opened):
            raise refusal

    async def ask(self, room_id: str, order: Order) -> Outcome:
        if not self.ready:
            raise restarting()
        return await (self.actors.get(room_id) or await self._adopt(room_id)).ask(order)

    def tell(self, room_id: str, order: Order) -> None:
        if actor := self.actors.get(room_id):
            actor.tell(order)

    def audience(self, room_id: str) -> Audience:
        return self.audiences.setdefault(room_id, Audience())

    def leave_audience(self, room_id: str, link: str) -> None:
        if audience := self.audiences.get(room_id):
            audience.remove(link)
            if not audience.links:
                del self.audiences[room_id]

    def revoke(self, revocation: Revocation) -> None:
        for listener in list(self.listeners):
            listener.revoke(revocation)

    async def commit(self, draft: Draft, password_hash: str = "") -> None:
        await self._writer.commit(Commit(draft, password_hash))
        if store.changes_listing(draft):
            self.lobby.changed()

    def publish(self, update: Update) -> None:
        if update.table.closed:
            self.actors.pop(update.table.id, None)
        if audience := self.audiences.get(update.table.id):
            audience.publish(update)

    async def _open(self, draft: Draft, password_hash: str, opened: asyncio.Future[Refusal | None]) -> None:
        try:
            await self.commit(draft, password_hash)
        except Refusal as refusal:
            opened.set_result(refusal)
            return
        if draft.table.id not in self.actors:
            self.actors[draft.table.id] = Actor(self, draft.table, recovered=False)
        opened.set_result(None)

    async def _adopt(self, room_id: str) -> Actor:
        """Find a room whose opening was stored although its commit seemed to fail."""
        found = await query(journal.load, Room.objects.open().filter(id=room_id))
        if room_id not in self.actors:
            if not found:
                raise Refusal("room_not_found", "room not found")
            self.actors[room_id] = Actor(self, found[0], recovered=True)
        return self.actors[room_id]
