"""The workers that show one room and the sockets that they hold, as the room's owner knows them."""

from collections.abc import Iterable

from rooms.cluster import timing
from rooms.cluster.messages import Attendance, Stay

_FORMER_OWNER = ""


class Visitors:
    def __init__(self, inherited: Iterable[Stay]) -> None:
        """``inherited`` stand in for those who were online before a handover, until they are reported."""
        self._stays = {stay.link: (_FORMER_OWNER, stay) for stay in inherited}
        self._beats_left = {_FORMER_OWNER: timing.INHERITED_BEATS}

    @property
    def workers(self) -> list[str]:
        return [worker for worker in self._beats_left if worker != _FORMER_OWNER]

    def heard_from(self, worker: str) -> None:
        self._beats_left[worker] = timing.SILENT_BEATS

    def add(self, worker: str, stay: Stay) -> None:
        self._stays[stay.link] = worker, stay

    def forget(self, link: str) -> None:
        self._stays.pop(link, None)

    def unknown(self, attendance: Attendance) -> list[Stay]:
        return [stay for stay in attendance.settled if stay.link not in self._stays]

    def gone(self, worker: str, attendance: Attendance) -> list[str]:
        present = {stay.link for stay in attendance.settled}.union(attendance.arriving)
        return [link for link, (at, _) in self._stays.items() if at == worker and link not in present]

    def is_taken(self, stay: Stay) -> bool:
        """Whether another socket has this one's place, and so came after it."""
        return any(
            at != _FORMER_OWNER and (other.seat, other.protocol) == (stay.seat, stay.protocol)
            for at, other in self._stays.values()
        )

    def expire(self) -> list[str]:
        """Count a beat, and return the links of workers that have been silent for too many."""
        self._beats_left = {worker: left - 1 for worker, left in self._beats_left.items() if left > 0}
        return [link for link, (at, _) in self._stays.items() if at not in self._beats_left]
