"""The workers that show one room and the sockets that they hold, as the room's owner knows them."""

from collections.abc import Iterable

from rooms.cluster import timing
from rooms.cluster.messages import RoomSockets
from rooms.live.presence import Attachment

_FORMER_OWNER = ""


class RemoteSockets:
    def __init__(self, inherited: Iterable[Attachment]) -> None:
        """``inherited`` stand in for those who were online before a handover, until they are reported."""
        self._by_link = {each.link: (_FORMER_OWNER, each) for each in inherited}
        self._beats_left = {_FORMER_OWNER: timing.INHERITED_BEATS}

    @property
    def workers(self) -> list[str]:
        return [worker for worker in self._beats_left if worker != _FORMER_OWNER]

    def heard_from(self, worker: str) -> None:
        self._beats_left[worker] = timing.SILENT_BEATS

    def add(self, worker: str, socket: Attachment) -> None:
        self._by_link[socket.link] = worker, socket

    def forget(self, link: str) -> None:
        self._by_link.pop(link, None)

    def unknown(self, reported: RoomSockets) -> list[Attachment]:
        return [each for each in reported.settled if each.link not in self._by_link]

    def gone(self, worker: str, reported: RoomSockets) -> list[str]:
        present = {each.link for each in reported.settled}.union(reported.arriving)
        return [link for link, (at, _) in self._by_link.items() if at == worker and link not in present]

    def is_replaced(self, socket: Attachment) -> bool:
        return any(at != _FORMER_OWNER and other.replaces(socket) for at, other in self._by_link.values())

    def expire(self) -> list[str]:
        """Count a beat, and return the links of workers that have been silent for too many."""
        self._beats_left = {worker: left - 1 for worker, left in self._beats_left.items() if left > 0}
        return [link for link, (at, _) in self._by_link.items() if at not in self._beats_left]
