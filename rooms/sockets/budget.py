"""How many commands one socket may send."""

from enum import Enum, auto


class Verdict(Enum):
    ALLOWED = auto()
    TOO_FAST = auto()
    FLOODING = auto()


class _Bucket:
    def __init__(self, per_second: float, capacity: float, now: float) -> None:
        self._per_second = per_second
        self._tokens = self._capacity = capacity
        self._filled_at = now

    def take(self, now: float, cost: float = 1) -> bool:
        self._tokens = min(self._capacity, self._tokens + max(0, now - self._filled_at) * self._per_second)
        self._filled_at = now
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True


class Budget:
    """Bursts of two seconds' worth pass. After ten seconds' worth of refusals, the socket is flooding."""

    def __init__(self, per_second: int, now: float) -> None:
        self._commands = _Bucket(per_second, 2 * per_second, now)
        self._refusals = _Bucket(per_second / 10, 10 * per_second, now)

    def spend(self, now: float, cost: float = 1) -> Verdict:
        if self._commands.take(now, cost):
            return Verdict.ALLOWED
        return Verdict.TOO_FAST if self._refusals.take(now) else Verdict.FLOODING
