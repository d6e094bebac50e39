"""One room in one epoch: its actor's writer and audience, for as long as this worker holds the lease."""

import logging
import time
from collections.abc import Callable
from functools import partial

from gamehall.moves import Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog
from rooms.cluster.bus import Bus
from rooms.cluster.fence import Deposed
from rooms.cluster.heartbeat import Heartbeat
from rooms.cluster.messages import RoomSockets
from rooms.cluster.remote_sockets import RemoteSockets
from rooms.live.actor import Actor
from rooms.live.environment import Environment
from rooms.live.messages import Attach, Detach, Outcome, Update
from rooms.live.presence import Attachment, placeholders
from rooms.live.store import Change
from rooms.live.writer import Done
from rooms.rules.policy import policy_of

logger = logging.getLogger(__name__)


class OwnedRoom:
    def __init__(
        self,
        environment: Environment,
        bus: Bus,
        heartbeat: Heartbeat,
        relay: Callable[[list[str], Update], None],
        table: AnyTable,
        *,
        epoch: int,
        recovered: bool,
    ) -> None:
        self.epoch = epoch
        self._writer = environment.writer
        self._bus = bus
        self._heartbeat = heartbeat
        self._relay = relay
        self._is_leaving = self.has_ended = False
        inherited = placeholders(table, policy_of(catalog.game_for(table.settings.game_id)).protocol)
        self._sockets = RemoteSockets(inherited)
        self.actor = Actor(environment, self, self, table, recovered=recovered, attached=inherited)

    @property
    def in_force(self) -> bool:
        return not self.has_ended and self._heartbeat.lease_is_valid

    async def ask(self, worker: str, order: Order) -> Outcome | None:
        """None if the room may have another owner by now, who alone can say what became of the order."""
        if not self.in_force:
            return None
        if isinstance(order.command, Attach):
            self._sockets.heard_from(worker)
            self._sockets.add(worker, Attachment.of(order.seat, order.command))
        try:
            outcome = await self.actor.ask(order)
        except Refusal as refusal:
            if isinstance(order.command, Attach):
                self._detach(order.command.link)
            if self.in_force and not (self._is_leaving and refusal.code == "unavailable"):
                raise
            return None
        return outcome if self.in_force else None

    def take_report(self, worker: str, reported: RoomSockets) -> list[str]:
        """Make the room's presence agree with a worker's report. Returns its links that were replaced."""
        self._sockets.heard_from(worker)
        for link in self._sockets.gone(worker, reported):
            self._detach(link)
        replaced = []
        for socket in self._sockets.unknown(reported):
            if self._sockets.is_replaced(socket):
                replaced.append(socket.link)
            else:
                self._sockets.add(worker, socket)
                self.actor.submit(Order(socket.attach, socket.seat), partial(self._note_attached, socket))
        return replaced

    def count_beat(self) -> None:
        for link in self._sockets.expire():
            self._detach(link)

    def hand_over(self) -> None:
        """Finish and publish the current order. The next owner gets the others."""
        self._is_leaving = True
        self.actor.stop()

    def end(self) -> None:
        self.has_ended = True
        self.actor.stop()

    # What the actor calls.

    def commit(self, change: Change, done: Done) -> None:
        if self.in_force:
            self._writer.commit(change._replace(epoch=self.epoch), partial(self._note_committed, done))
        else:
            done(Deposed())

    def publish(self, update: Update) -> None:
        if update.replaced:
            self._sockets.forget(update.replaced)
        if self.in_force:
            self._relay(self._sockets.workers, update)

    def was_reachable(self, within_ms: int) -> bool:
        return time.monotonic() - self._bus.heard_at < within_ms / 1000 or self._bus.confirm()

    def _note_committed(self, done: Done, refusal: Refusal | None) -> None:
        if isinstance(refusal, Deposed):
            logger.warning("Room %s has a newer owner than epoch %s", self.actor.table.id, self.epoch)
            self.end()
        done(refusal)

    def _note_attached(self, socket: Attachment, answer: Outcome | Refusal) -> None:
        if isinstance(answer, Refusal):
            self._sockets.forget(socket.link)  # so that the next report tries again

    def _detach(self, link: str) -> None:
        self._sockets.forget(link)
        self.actor.submit(Order(Detach(link)))
