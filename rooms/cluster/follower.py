"""The rooms that this worker's sockets show: it reports those sockets to each owner, and hears back."""

from collections import defaultdict
from collections.abc import Iterable

from rooms.cluster import leases
from rooms.cluster.bus import Bus
from rooms.cluster.leases import Route
from rooms.cluster.messages import Adopted, ReportReply, RoomSockets, SocketReport
from rooms.cluster.mirror import Mirror
from rooms.live.blocking import query


class Follower:
    def __init__(self, bus: Bus) -> None:
        self.mirrors: dict[str, Mirror] = defaultdict(Mirror)
        self.is_leaving = False
        self._bus = bus

    def remove(self, room_id: str, link: str) -> None:
        if mirror := self.mirrors.get(room_id):
            mirror.remove(link)
            # A draining worker's players are back before its silence is noticed, and so never seen to drop.
            if not self.is_leaving:
                self._report([room_id])
            if not mirror.links:
                self.mirrors.pop(room_id, None)

    def count_beat(self) -> None:
        for mirror in self.mirrors.values():
            mirror.unanswered_reports += 1
        self._report(self.mirrors)

    def take_reply(self, reply: ReportReply) -> None:
        for room_id, version in reply.versions.items():
            if mirror := self.mirrors.get(room_id):
                mirror.unanswered_reports = 0
                mirror.expect_version(version)
                for link in reply.replaced.get(room_id, ()):
                    mirror.dismiss_replaced(link)

    def take_adoption(self, owner: str, adopted: Adopted) -> None:
        self._reroute({room_id: Route(owner, epoch) for room_id, epoch in adopted.epochs.items()})

    async def find_owners(self) -> None:
        """For when the news of an adoption, or of a room's closing, was lost."""
        if lost := [room_id for room_id, mirror in self.mirrors.items() if mirror.unanswered_reports > 1]:
            self._reroute(routes := await query(leases.routes, lost))
            for room_id in lost:
                if room_id not in routes and (mirror := self.mirrors.get(room_id)):
                    mirror.catch_up()

    def _reroute(self, routes: dict[str, Route]) -> None:
        shown = [room_id for room_id in routes if room_id in self.mirrors]
        for room_id in shown:
            self.mirrors[room_id].route = routes[room_id]
        self._report(shown)

    def _report(self, room_ids: Iterable[str]) -> None:
        by_owner: dict[str, dict[str, RoomSockets]] = defaultdict(dict)
        for room_id in room_ids:
            mirror = self.mirrors[room_id]
            if mirror.route and mirror.route.worker:
                by_owner[mirror.route.worker][room_id] = mirror.sockets()
        for owner, rooms in by_owner.items():
            self._bus.send(owner, SocketReport(rooms))
