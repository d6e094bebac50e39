"""Answers the orders and rolls that workers send about this worker's rooms."""

from gamehall.moves import Gesture, Order
from gamehall.refusal import Refusal
from rooms.cluster import packing, timing
from rooms.cluster.bus import Bus
from rooms.cluster.messages import Answer, Forward, Roll, Tally
from rooms.cluster.owner import Owner
from rooms.cluster.tenure import Tenure
from rooms.live.messages import Attach
from rooms.live.tasks import spawn
from rooms.rules.commands import Look

REMEMBERED_BEATS = round(3 * timing.PATIENCE_SECONDS / timing.BEAT_SECONDS)


class Desk:
    def __init__(self, bus: Bus, owner: Owner) -> None:
        self._bus = bus
        self._owner = owner
        # A copy of one of these gets the same refusal, or else nothing: the order is in hand, or in the
        # journal, where its sender looks. Orders that changed nothing are simply done again.
        self._seen: dict[tuple[str, int], Answer | None] = {}
        self._seen_earlier: dict[tuple[str, int], Answer | None] = {}
        self._beats = 0

    def take_order(self, sender: str, forward: Forward) -> None:
        key = forward.id, forward.epoch
        if key in self._seen or key in self._seen_earlier:
            if refusal := self._seen.get(key) or self._seen_earlier.get(key):
                self._bus.send(sender, refusal)
        elif tenure := self._owner.tenure(forward.room_id, forward.epoch):
            self._seen[key] = None
            spawn(self._carry_out(sender, forward, tenure, self._seen))
        else:
            self._owner.look_for_strays()
            self._bus.send(sender, Answer(*key))

    def take_roll(self, sender: str, roll: Roll) -> None:
        tally = Tally({}, {})
        for room_id, attendance in roll.rooms.items():
            if tenure := self._owner.tenure(room_id):
                tally.versions[room_id] = tenure.actor.table.version
                if replaced := tenure.take_roll(sender, attendance):
                    tally.replaced[room_id] = replaced
        self._bus.send(sender, tally)

    def count_beat(self) -> None:
        self._beats += 1
        if self._beats % REMEMBERED_BEATS == 0:
            self._seen, self._seen_earlier = {}, self._seen

    async def _carry_out(
        self, sender: str, forward: Forward, tenure: Tenure, seen: dict[tuple[str, int], Answer | None]
    ) -> None:
        key, command = (forward.id, forward.epoch), packing.unpack(forward.command)
        order = Order(command, forward.seat, forward.request_id, forward.version, forward.id)
        answer = Answer(*key)
        try:
            outcome = await tenure.ask(sender, order)
        except Refusal as refusal:
            seen[key] = answer = Answer(*key, refusal=packing.pack_refusal(refusal))
        else:
            if outcome is None or outcome.repeated or not outcome.entries or isinstance(command, Attach):
                del seen[key]
            if outcome and isinstance(command, Gesture) and not outcome.repeated:
                answer = Answer(*key, taken=True)
            elif outcome:
                table = packing.pack_table(outcome.table, with_receipts=isinstance(command, Look))
                answer = Answer(*key, True, table, packing.pack_entries(outcome.entries), outcome.repeated)
        self._bus.send(sender, answer)
