"""The rooms that this worker owns: it opens them, adopts orphans, and gives them up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from gamehall.refusal import Refusal
from rooms.cluster import leases, timing
from rooms.cluster.bus import Bus
from rooms.cluster.heartbeat import Heartbeat
from rooms.cluster.messages import Adopted, Nudge, Relay
from rooms.cluster.packing import pack, pack_entries, pack_table
from rooms.cluster.routine import Routine
from rooms.cluster.tenure import Premises, Tenure
from rooms.live.blocking import unavailable
from rooms.live.messages import Update
from rooms.live.store import Commit
from rooms.rules.draft import Draft

logger = logging.getLogger(__name__)

CLAIMED_AT_ONCE = 25
"""Few, so that the survivors share a dead worker's rooms."""
MOURNING_BEATS = 3


class Owner:
    def __init__(
        self,
        bus: Bus,
        heartbeat: Heartbeat,
        save: Callable[[Commit], Awaitable[None]],
        show: Callable[[Update], None],
    ) -> None:
        self.tenures: dict[str, Tenure] = {}
        self.routine = Routine("sweep", self.sweep)
        self._bus = bus
        self._heartbeat = heartbeat
        self._show = show
        self._premises = Premises(heartbeat, save, self._relay)
        self._opening: set[str] = set()
        self._may_hold_strays = False  # the database may give this worker a room that it does not run
        self._beats_to_burial = 0

    def tenure(self, room_id: str, epoch: int | None = None) -> Tenure | None:
        tenure = self.tenures.get(room_id)
        return tenure if tenure and tenure.in_force and epoch in (None, tenure.epoch) else None

    async def start(self) -> None:
        with suppress(Refusal):
            await self.sweep()
        self.routine.start()

    async def open(self, draft: Draft, password_hash: str) -> None:
        room_id, lapses = draft.table.id, self._heartbeat.lapses
        self._opening.add(room_id)
        try:
            await self._premises.save(Commit(draft, password_hash, epoch=1))
            if lapses == self._heartbeat.lapses:
                self.tenures[room_id] = Tenure(self._premises, draft.table, 1, recovered=False)
        finally:
            self._opening.discard(room_id)
            self._may_hold_strays |= room_id not in self.tenures

    def look_for_strays(self) -> None:
        self._may_hold_strays = True

    async def sweep(self) -> None:
        if not self._heartbeat.is_sure:
            return
        try:
            if self._may_hold_strays:
                self._may_hold_strays = False
                await self.routine.query(leases.release, self._bus.worker, {*self.tenures, *self._opening})
            if self._beats_to_burial:
                self._beats_to_burial -= 1
            else:
                await self.routine.query(leases.bury_the_dead)
            while await self._adopt():
                pass
        except Refusal:
            self._may_hold_strays = True
            raise

    def count_beat(self) -> None:
        self.tenures = {room_id: each for room_id, each in self.tenures.items() if not each.has_ended}
        for tenure in self.tenures.values():
            tenure.count_beat()

    def drop_all(self) -> None:
        for tenure in self.tenures.values():
            tenure.end()
        self.tenures.clear()
        self._may_hold_strays = True
        # An outage has expired the others too. They get the time to come back and keep their share.
        self._beats_to_burial = MOURNING_BEATS

    async def hand_over(self) -> None:
        self.routine.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(timing.IDLE_TRANSACTION_SECONDS):
                await asyncio.gather(*(tenure.hand_over() for tenure in self.tenures.values()))
        self.drop_all()
        await self._heartbeat.resign()
        self._bus.broadcast(Nudge())

    async def _adopt(self) -> bool:
        lapses = self._heartbeat.lapses
        claimed = await self.routine.query(leases.claim, self._bus.worker, CLAIMED_AT_ONCE)
        if lapses != self._heartbeat.lapses:
            raise unavailable()
        for table, epoch in claimed:
            logger.info("Room %s is now run by worker %s, in epoch %s", table.id, self._bus.worker, epoch)
            if former := self.tenures.get(table.id):
                former.end()
            self.tenures[table.id] = Tenure(self._premises, table, epoch, recovered=True)
        if claimed:
            self._bus.broadcast(Adopted({table.id: epoch for table, epoch in claimed}))
        return bool(claimed)

    def _relay(self, workers: list[str], update: Update) -> None:
        if update.table.closed:
            self.tenures.pop(update.table.id, None)
        for worker in workers:
            if worker != self._bus.worker:
                self._bus.send(worker, update.once(_as_relay))
        self._show(update)


def _as_relay(update: Update) -> Relay:
    table = update.table
    if update.signals:
        return Relay(table.id, table.version, signals=tuple(map(pack, update.signals)))
    entries = pack_entries(update.entries)
    return Relay(table.id, table.version, pack_table(table), entries, (), update.welcome, update.replaced)
