"""One room in one epoch: its actor's home, for as long as this worker holds the lease."""

import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from gamehall.moves import Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog
from rooms.cluster.fence import Deposed
from rooms.cluster.heartbeat import Heartbeat
from rooms.cluster.messages import Attendance, Stay
from rooms.cluster.visitors import Visitors
from rooms.live.actor import Actor
from rooms.live.messages import Attach, Detach, Outcome, Update
from rooms.live.presence import Presence
from rooms.live.store import Commit
from rooms.live.tasks import spawn
from rooms.rules.draft import Draft

logger = logging.getLogger(__name__)


class Premises(NamedTuple):
    """What all of a worker's tenures share."""

    heartbeat: Heartbeat
    save: Callable[[Commit], Awaitable[None]]
    relay: Callable[[list[str], Update], None]


class Tenure:
    def __init__(self, premises: Premises, table: AnyTable, epoch: int, recovered: bool) -> None:
        self.epoch = epoch
        self._premises = premises
        self._leaving = self.has_ended = False
        protocol = catalog.game_for(table.settings.game_id).protocol
        inherited = [Stay(f"was-{seat.id}", seat.id, protocol) for seat in table.humans if seat.online]
        self._visitors = Visitors(inherited)
        presence = Presence(protocol)
        for stay in inherited:
            presence.attach(stay.seat, stay.protocol, stay.link)
        self.actor = Actor(self, table, recovered, presence)

    @property
    def in_force(self) -> bool:
        return not self.has_ended and self._premises.heartbeat.is_sure

    async def ask(self, worker: str, order: Order) -> Outcome | None:
        """None if the room may have another owner by now, who alone can say what became of the order."""
        if not self.in_force:
            return None
        try:
            if isinstance(order.command, Attach):
                outcome = await self._attach(worker, order.seat, order.command)
            else:
                outcome = await self.actor.ask(order)
        except Refusal as refusal:
            if self.in_force and not (self._leaving and refusal.code == "unavailable"):
                raise
            return None
        return outcome if self.in_force else None

    def take_roll(self, worker: str, attendance: Attendance) -> list[str]:
        """Make the room's presence agree with a worker's report. Returns its links that were replaced."""
        self._visitors.heard_from(worker)
        for link in self._visitors.gone(worker, attendance):
            self._detach(link)
        replaced = []
        for stay in self._visitors.unknown(attendance):
            if self._visitors.is_taken(stay):
                replaced.append(stay.link)
            else:
                self._visitors.add(worker, stay)
                spawn(self._attach_again(stay))
        return replaced

    def count_beat(self) -> None:
        for link in self._visitors.expire():
            self._detach(link)

    async def hand_over(self) -> None:
        """Finish and publish the order in hand. The next owner gets the others."""
        self._leaving = True
        await self.actor.stop()

    def end(self) -> None:
        self.has_ended = True
        spawn(self.actor.stop())

    # What the actor calls.

    async def commit(self, draft: Draft) -> None:
        if not self.in_force:
            raise Deposed
        try:
            await self._premises.save(Commit(draft, epoch=self.epoch))
        except Deposed:
            logger.warning("Room %s has a newer owner than epoch %s", draft.table.id, self.epoch)
            self.end()
            raise

    def publish(self, update: Update) -> None:
        if update.replaced:
            self._visitors.forget(update.replaced)
        if self.in_force:
            self._premises.relay(self._visitors.workers, update)

    async def _attach(self, worker: str, seat: str | None, attach: Attach) -> Outcome:
        self._visitors.heard_from(worker)
        if seat:
            self._visitors.add(worker, Stay(attach.link, seat, attach.protocol))
        try:
            return await self.actor.ask(Order(attach, seat))
        except Refusal:
            self._detach(attach.link)
            raise

    async def _attach_again(self, stay: Stay) -> None:
        try:
            await self.actor.ask(Order(Attach(stay.link, stay.protocol), stay.seat))
        except Refusal:
            self._visitors.forget(stay.link)  # so that the next roll tries again

    def _detach(self, link: str) -> None:
        self._visitors.forget(link)
        self.actor.tell(Order(Detach(link)))
