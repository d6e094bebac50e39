"""Answers the orders and reports that workers send about this worker's rooms."""

from msgspec.structs import replace

from gamehall.moves import Order
from gamehall.refusal import Refusal
from rooms.cluster import packing, timing
from rooms.cluster.bus import Bus
from rooms.cluster.messages import Answer, Forward, ReportReply, SocketReport
from rooms.cluster.owned_room import OwnedRoom
from rooms.cluster.owner import Owner
from rooms.live.messages import Attach
from rooms.live.tasks import spawn
from rooms.rules.commands import Look

REMEMBERED_BEATS = round(3 * timing.PATIENCE_SECONDS / timing.BEAT_SECONDS)


class Receiver:
    def __init__(self, bus: Bus, owner: Owner) -> None:
        self._bus = bus
        self._owner = owner
        # A repeat of a seen order gets the same refusal, or no answer: the order is being handled, or is
        # in the journal, where its sender looks.
        # Orders that changed nothing are simply done again.
        self._seen: dict[tuple[str, int], Answer | None] = {}
        self._seen_earlier: dict[tuple[str, int], Answer | None] = {}
        self._beats = 0

    def take_order(self, sender: str, forward: Forward) -> None:
        key = forward.id, forward.epoch
        if key in self._seen or key in self._seen_earlier:
            if refusal := self._seen.get(key) or self._seen_earlier.get(key):
                self._bus.send(sender, refusal)
        elif room := self._owner.room(forward.room_id, forward.epoch):
            self._seen[key] = None
            spawn(self._carry_out(sender, forward, room, self._seen))
        else:
            self._owner.doubt_leases()
            self._bus.send(sender, Answer(*key))

    def take_report(self, sender: str, report: SocketReport) -> None:
        reply = ReportReply({}, {})
        for room_id, sockets in report.rooms.items():
            if room := self._owner.room(room_id):
                reply.versions[room_id] = room.actor.table.version
                if replaced := room.take_report(sender, sockets):
                    reply.replaced[room_id] = replaced
        self._bus.send(sender, reply)

    def count_beat(self) -> None:
        self._beats += 1
        if self._beats % REMEMBERED_BEATS == 0:
            self._seen, self._seen_earlier = {}, self._seen

    async def _carry_out(
        self, sender: str, forward: Forward, room: OwnedRoom, seen: dict[tuple[str, int], Answer | None]
    ) -> None:
        key, command = (forward.id, forward.epoch), packing.unpack(forward.command)
        order = Order(command, forward.seat, forward.request_id, forward.version, forward.id)
        answer = Answer(*key)
        try:
            outcome = await room.ask(sender, order)
        except Refusal as refusal:
            seen[key] = answer = Answer(*key, refusal=packing.pack_refusal(refusal))
        else:
            if outcome is None or outcome.repeated or not outcome.entries or isinstance(command, Attach):
                del seen[key]
            if outcome:
                entries = packing.pack_entries(outcome.entries)
                answer = Answer(*key, True, outcome.table.version, entries=entries, repeated=outcome.repeated)
            if outcome and (forward.wants_table or outcome.repeated):
                table = packing.pack_table(outcome.table, with_receipts=isinstance(command, Look))
                answer = replace(answer, table=table)
        self._bus.send(sender, answer)
