"""Takes an order to its room's owner, wherever that is by now, and has it applied at most once."""

import asyncio
import itertools
import secrets

from msgspec.structs import replace

from gamehall.moves import Gesture, Move, Order
from rooms import catalog, journal
from rooms.cluster import leases, packing, timing
from rooms.cluster.bus import Bus
from rooms.cluster.leases import Route
from rooms.cluster.messages import Adopted, Answer, Forward
from rooms.cluster.mirror import Mirror
from rooms.cluster.owner import Owner
from rooms.live.blocking import query
from rooms.live.messages import Outcome
from rooms.live.refusals import room_not_found, unavailable

FIRST_PAUSE_SECONDS = 0.05


class Forwarder:
    def __init__(self, bus: Bus, owner: Owner) -> None:
        self._bus = bus
        self._owner = owner
        self._ids = map((secrets.token_urlsafe(9) + "{:x}").format, itertools.count())
        self._waiting: dict[tuple[str, int], tuple[str, asyncio.Future[Answer]]] = {}

    async def deliver(self, room_id: str, order: Order, mirror: Mirror | None) -> Outcome:
        """Keeps trying until it is answered or cancelled."""
        forward_id = next(self._ids)
        order = replace(order, forward_id=forward_id)
        route = self._known_route(room_id, mirror) or await _look_up(room_id)
        if isinstance(order.command, Gesture):
            return await self._deliver_once(room_id, order, route, mirror)
        version = mirror.table.version if mirror and mirror.table else 0
        pause = FIRST_PAUSE_SECONDS
        while route:
            if mirror:
                mirror.route = route
            if outcome := await self._try(room_id, order, route, mirror):
                return outcome
            await asyncio.sleep(pause)
            pause = min(2 * pause, timing.RETRY_SECONDS / 2)
            # In this order: once the lease has moved on, the journal holds all that its last holder did.
            route = await _look_up(room_id)
            if applied := await query(journal.forwarded, room_id, forward_id, version):
                return Outcome(*applied)
        raise room_not_found()

    def take_answer(self, answer: Answer) -> None:
        _, waiting = self._waiting.get((answer.id, answer.epoch), ("", None))
        if waiting and not waiting.done():
            waiting.set_result(answer)

    def take_adoption(self, adopted: Adopted) -> None:
        """Stop waiting for a former owner's answers."""
        for (forward_id, epoch), (room_id, _) in self._waiting.items():
            if epoch < adopted.epochs.get(room_id, 0):
                self.take_answer(Answer(forward_id, epoch))

    def _known_route(self, room_id: str, mirror: Mirror | None) -> Route | None:
        if room := self._owner.room(room_id):
            return Route(self._bus.worker, room.epoch)
        return mirror.route if mirror else None

    async def _deliver_once(
        self, room_id: str, order: Order, route: Route | None, mirror: Mirror | None
    ) -> Outcome:
        """A late gesture is worse than none, and more must not pile up while the owner is silent."""
        is_silent = mirror is not None and mirror.unanswered_reports > 1
        if route and not is_silent and (outcome := await self._try(room_id, order, route, mirror)):
            return outcome
        raise unavailable()

    async def _try(self, room_id: str, order: Order, route: Route, mirror: Mirror | None) -> Outcome | None:
        if route.worker is None:
            return None
        if route.worker == self._bus.worker:
            if room := self._owner.room(room_id, route.epoch):
                return await room.ask(route.worker, order)
            self._owner.doubt_leases()
            return None
        key, command = (order.forward_id or "", route.epoch), packing.pack(order.command)
        waiting: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting[key] = room_id, waiting
        try:
            is_followed = bool(mirror and mirror.table) and isinstance(order.command, Move | Gesture)
            forward = Forward(
                *key, room_id, command, order.seat, order.request_id, order.version, not is_followed
            )
            self._bus.send(route.worker, forward)
            async with asyncio.timeout(timing.RETRY_SECONDS):
                return _outcome(await waiting, mirror)
        except TimeoutError:
            return None
        finally:
            del self._waiting[key]


async def _look_up(room_id: str) -> Route | None:
    return (await query(leases.routes, [room_id])).get(room_id)


def _outcome(answer: Answer, mirror: Mirror | None) -> Outcome | None:
    if answer.refusal:
        raise packing.unpack_refusal(answer.refusal)
    if answer.table:
        return Outcome(*packing.unpack_change(answer.table, answer.entries), answer.repeated)
    if not (answer.taken and mirror and mirror.table):
        return None
    mirror.expect_version(answer.version)
    game = catalog.game_for(mirror.table.settings.game_id)
    return Outcome(mirror.table, packing.unpack_entries(game, answer.entries))
