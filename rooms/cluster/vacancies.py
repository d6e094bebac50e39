"""Whether some other worker has said lately that it has room for more games."""

REMEMBERED_BEATS = 2


class Vacancies:
    def __init__(self) -> None:
        self._beats_left: dict[str, int] = {}

    @property
    def exist(self) -> bool:
        return any(self._beats_left.values())

    def note(self, worker: str, has_room: bool) -> None:
        self._beats_left[worker] = REMEMBERED_BEATS * has_room

    def count_beat(self) -> None:
        self._beats_left = {worker: left - 1 for worker, left in self._beats_left.items() if left}
