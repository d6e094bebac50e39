"""The rooms that this worker owns: it opens them, adopts orphans, and gives them up."""

import logging
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from gamehall.game import RealtimeGame
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog
from rooms.cluster import leases, timing
from rooms.cluster.bus import Bus
from rooms.cluster.heartbeat import Heartbeat
from rooms.cluster.messages import Adopted, Nudge, Relay
from rooms.cluster.owned_room import OwnedRoom
from rooms.cluster.packing import pack, pack_entries, pack_table
from rooms.cluster.vacancies import Vacancies
from rooms.live.audience import run_committed_hooks
from rooms.live.blocking import OwnConnection
from rooms.live.environment import Environment
from rooms.live.messages import Update
from rooms.live.periodic import Periodic
from rooms.live.refusals import unavailable
from rooms.live.store import Change
from rooms.live.tasks import until

logger = logging.getLogger(__name__)

CLAIMED_AT_ONCE = 25
"""A small number, so that the survivors share a dead worker's rooms."""
RECOVERY_SWEEPS = 6


class Owner:
    def __init__(
        self, environment: Environment, bus: Bus, heartbeat: Heartbeat, show: Callable[[Update], None]
    ) -> None:
        self.rooms: dict[str, OwnedRoom] = {}
        self.sweeping = Periodic(timing.SWEEP_SECONDS, self.sweep)
        self.vacancies = Vacancies()
        self._environment = environment
        self._bus = bus
        self._heartbeat = heartbeat
        self._show = show
        self._connection = OwnConnection("leases")
        self._opening: set[str] = set()
        self._may_hold_unused_leases = False  # the database may give this worker a room that it does not run
        self._sweeps_before_freeing_others = 0

    def room(self, room_id: str, epoch: int | None = None) -> OwnedRoom | None:
        room = self.rooms.get(room_id)
        return room if room and room.in_force and epoch in (None, room.epoch) else None

    async def start(self) -> None:
        with suppress(Refusal):
            await self.sweep()
        self.sweeping.start()

    async def open(self, change: Change) -> None:
        room_ids, lapses = {draft.table.id for draft in change.drafts}, self._heartbeat.lapses
        self._opening |= room_ids
        try:
            await self._environment.writer.save(change._replace(epoch=1))
            if self._leaves_rooms_to_others:
                self.sweeping.run_soon()  # which frees the leases of rooms that do not run here
            elif lapses == self._heartbeat.lapses:
                for draft in change.drafts:
                    self._run(draft.table, 1, recovered=False)
        finally:
            self._opening -= room_ids
            self._may_hold_unused_leases |= not room_ids <= self.rooms.keys()

    def doubt_leases(self) -> None:
        self._may_hold_unused_leases = True

    async def sweep(self) -> None:
        if not self._heartbeat.lease_is_valid:
            return
        try:
            if self._may_hold_unused_leases:
                self._may_hold_unused_leases = False
                in_use = {*self.rooms, *self._opening}
                if await self._connection.query(leases.release, self._bus.worker, in_use):
                    self._bus.broadcast(Nudge())
            if self._sweeps_before_freeing_others:
                self._sweeps_before_freeing_others -= 1
            elif overdue := await self._connection.query(leases.overdue):
                await self._connection.query(leases.free_expired, await self._bus.hung_up(overdue))
            while not self._leaves_rooms_to_others and await self._adopt():
                pass
        except Refusal:
            self._may_hold_unused_leases = True
            raise

    def count_beat(self) -> None:
        self.vacancies.count_beat()
        self.rooms = {room_id: each for room_id, each in self.rooms.items() if not each.has_ended}
        for room in list(self.rooms.values()):
            room.count_beat()

    def drop_all(self) -> None:
        for room in list(self.rooms.values()):
            room.end()
        self.rooms.clear()
        self._may_hold_unused_leases = True
        # An outage expires the other workers too. Give them time to come back and keep their rooms.
        self._sweeps_before_freeing_others = RECOVERY_SWEEPS

    async def hand_over(self) -> None:
        self.sweeping.stop()
        rooms = list(self.rooms.values())
        for room in rooms:
            room.hand_over()
        await until(lambda: not any(room.actor.is_waiting for room in rooms), timing.LEASE_VALID_SECONDS)
        self.drop_all()
        await self._heartbeat.resign()
        self._bus.broadcast(Nudge())

    @property
    def _leaves_rooms_to_others(self) -> bool:
        return self._environment.is_full and self.vacancies.exist

    async def _adopt(self) -> bool:
        lapses = self._heartbeat.lapses
        claimed = await self._connection.query(leases.claim, self._bus.worker, CLAIMED_AT_ONCE)
        if lapses != self._heartbeat.lapses:
            raise unavailable()
        for table, epoch in claimed:
            logger.info("Room %s is now run by worker %s, in epoch %s", table.id, self._bus.worker, epoch)
            self._run(table, epoch, recovered=True)
        if claimed:
            self._bus.broadcast(Adopted({table.id: epoch for table, epoch in claimed}))
        return bool(claimed)

    def _run(self, table: AnyTable, epoch: int, recovered: bool) -> None:
        if former := self.rooms.get(table.id):
            former.end()
        self.rooms[table.id] = OwnedRoom(
            self._environment,
            self._bus,
            self._heartbeat,
            self._relay,
            table,
            epoch=epoch,
            recovered=recovered,
        )

    def _relay(self, workers: list[str], update: Update) -> None:
        if update.table.closed:
            self.rooms.pop(update.table.id, None)
        for worker in workers:
            if worker != self._bus.worker:
                self._bus.send(worker, update.once(_as_relay))
        self._show(update)
        run_committed_hooks(update)


def _as_relay(update: Update) -> Relay:
    table = update.table
    if update.signals:
        return Relay(table.id, table.version, signals=tuple(map(pack, update.signals)))
    relay = Relay(table.id, table.version, entries=pack_entries(update.entries))
    # A follower applies the entries to its own copy. A real-time table also shows motion, which none holds.
    if update.welcome or isinstance(catalog.game_for(table.settings.game_id), RealtimeGame):
        return replace(relay, table=pack_table(table), welcome=update.welcome, replaced=update.replaced)
    return relay
