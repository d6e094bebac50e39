"""Every worker's metrics on every worker, so that a scrape through a shared port sees them all."""

import msgspec
from msgspec import Raw

from accounts import metrics
from accounts.metrics import Reading
from rooms.cluster import timing
from rooms.cluster.bus import Bus
from rooms.cluster.messages import Readings


class MetricsExchange:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._latest: dict[str, tuple[int, Readings]] = {}
        self._beats = 0

    def count_beat(self) -> None:
        self._beats += 1
        oldest = self._beats - timing.SILENT_BEATS
        self._latest = {worker: heard for worker, heard in self._latest.items() if heard[0] > oldest}
        own = Readings(Raw(msgspec.json.encode(metrics.read())))
        self.take(self._bus.worker, own)
        self._bus.broadcast(own)

    def take(self, worker: str, readings: Readings) -> None:
        self._latest[worker] = self._beats, readings

    def readings(self) -> dict[str, list[Reading]]:
        """Even this worker's are the last ones broadcast, or a counter could seem to fall between scrapes."""
        return {
            worker: msgspec.json.decode(readings.data, type=list[Reading])
            for worker, (_, readings) in self._latest.items()
        }
