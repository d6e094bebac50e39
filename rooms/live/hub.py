"""One process's rooms and sockets, and the way between them.

Sockets reach actors only through `open`, `ask` and `leave_audience`, and actors reach sockets only through
`publish`. `rooms.cluster.hub` puts other processes behind the same calls.
"""

import asyncio
import logging
import os
import secrets
import socket
from collections.abc import Callable, Sequence

from gamehall.facts import Departure
from gamehall.moves import Order
from gamehall.refusal import Refusal
from intake import metrics
from rooms import journal, seats
from rooms.live import store
from rooms.live.actor import Actor
from rooms.live.audience import Audience, Listener, Revocation
from rooms.live.blocking import query
from rooms.live.lobby import Lobby
from rooms.live.messages import CloseCode, Detach, Outcome, Update
from rooms.live.store import Commit
from rooms.live.tasks import spawn
from rooms.live.writer import Writer
from rooms.models import Room
from rooms.rules.commands import Remove
from rooms.rules.draft import Draft

logger = logging.getLogger(__name__)

FAREWELL_SECONDS = 2


def restarting() -> Refusal:
    return Refusal("unavailable", "the server is restarting: reconnect shortly")


async def until(condition: Callable[[], bool], seconds: float) -> None:
    for _ in range(round(seconds * 50)):
        if condition():
            return
        await asyncio.sleep(0.02)


class Hub:
    def __init__(self) -> None:
        self.worker = f"{socket.gethostname()[-16:]}-{os.getpid()}-{secrets.token_hex(3)}"
        self.listeners: set[Listener] = set()
        self.lobby = Lobby()
        self._actors: dict[str, Actor] = {}
        self._audiences: dict[str, Audience] = {}
        self._writer = Writer(self._write)
        self._serving = False

    @property
    def ready(self) -> bool:
        return self._serving

    @property
    def room_count(self) -> int:
        return len(self._actors)

    def readings(self) -> dict[str, list[metrics.Reading]]:
        return {self.worker: metrics.read()}

    async def start(self) -> None:
        for table in await query(journal.load, Room.objects.open()):
            self._actors[table.id] = Actor(self, table, recovered=True)
        self._serving = True

    async def stop(self) -> None:
        self._serving = False
        await asyncio.gather(*(actor.stop() for actor in self._actors.values()))
        await self._say_farewell()

    # What sockets and views call.

    async def open(self, draft: Draft, password_hash: str) -> None:
        if not self._serving:
            raise restarting()
        # Once its rows exist a room must get its actor, even if whoever asked for it has gone.
        opened = asyncio.get_running_loop().create_future()
        spawn(self._open(draft, password_hash, opened))
        if refusal := await asyncio.shield(opened):
            raise refusal

    async def ask(self, room_id: str, order: Order) -> Outcome:
        if not self._serving:
            raise restarting()
        return await (self._actors.get(room_id) or await self._adopt(room_id)).ask(order)

    def audience(self, room_id: str) -> Audience:
        return self._audiences.setdefault(room_id, Audience())

    def leave_audience(self, room_id: str, link: str, is_member: bool) -> None:
        if audience := self._audiences.get(room_id):
            audience.remove(link)
            if not audience.links:
                del self._audiences[room_id]
        if is_member and (actor := self._actors.get(room_id)):
            actor.tell(Order(Detach(link)))

    def revoke(self, revocation: Revocation) -> None:
        for listener in list(self.listeners):
            listener.revoke(revocation)
        if revocation.banned:
            spawn(self._expel(revocation.user_id))

    # What actors call.

    async def commit(self, draft: Draft) -> None:
        await self._save(Commit(draft))

    def publish(self, update: Update) -> None:
        if update.table.closed:
            self._actors.pop(update.table.id, None)
        if audience := self._audiences.get(update.table.id):
            audience.publish(update)

    def _write(self, commits: Sequence[Commit]) -> None:
        """Runs on the writer's thread, in a transaction."""
        store.write(commits)

    async def _save(self, commit: Commit) -> None:
        await self._writer.commit(commit)
        if store.changes_listing(commit.draft):
            self._listing_changed()

    def _listing_changed(self) -> None:
        self.lobby.changed()

    async def _open(self, draft: Draft, password_hash: str, opened: asyncio.Future[Refusal | None]) -> None:
        try:
            await self._found(draft, password_hash)
        except Refusal as refusal:
            opened.set_result(refusal)
        else:
            opened.set_result(None)

    async def _found(self, draft: Draft, password_hash: str) -> None:
        await self._save(Commit(draft, password_hash))
        if draft.table.id not in self._actors:
            self._actors[draft.table.id] = Actor(self, draft.table, recovered=False)

    async def _adopt(self, room_id: str) -> Actor:
        """Find a room whose opening was stored although its commit seemed to fail."""
        found = await query(journal.load, Room.objects.open().filter(id=room_id))
        if room_id not in self._actors:
            if not found:
                raise Refusal("room_not_found", "room not found")
            self._actors[room_id] = Actor(self, found[0], recovered=True)
        return self._actors[room_id]

    async def _expel(self, user_id: int) -> None:
        try:
            if seat := await query(seats.of_user, user_id):
                await self.ask(seat.room_id, Order(Remove(seat.id, Departure.BANNED)))
        except Refusal as refusal:
            if refusal.code == "unavailable":  # any other means that the seat has gone already
                logger.warning("Banned user %s keeps their seat until it lapses: %s", user_id, refusal)

    async def _say_farewell(self) -> None:
        for listener in list(self.listeners):
            listener.dismiss(restarting(), CloseCode.RESTARTING)
        await self._writer.close()
        await until(lambda: not self.listeners, FAREWELL_SECONDS)
