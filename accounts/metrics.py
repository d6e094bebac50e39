"""What a process measures about itself, and its form for Prometheus."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.registry import Collector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_BOT_SECONDS = (0.05, 0.1, 0.25, 0.5, 0.7, 1, 1.5, 2, 5)
_registry = CollectorRegistry()
ProcessCollector(registry=_registry)

READY = Gauge("gamehall_ready", "1 while /readyz answers 200", registry=_registry)
SOCKETS = Gauge("gamehall_sockets", "Open sockets", registry=_registry)
ROOMS = Gauge("gamehall_rooms", "Rooms that this process runs", registry=_registry)
MOVE_SECONDS = Histogram(
    "gamehall_move_seconds", "From a player's move to its publication", buckets=_SECONDS, registry=_registry
)
COMMIT_SECONDS = Histogram(
    "gamehall_commit_seconds", "One journal transaction, for all rooms", buckets=_SECONDS, registry=_registry
)
LOOP_LAG_SECONDS = Histogram(
    "gamehall_loop_lag_seconds", "How late the event loop runs a timer", buckets=_SECONDS, registry=_registry
)
FULL = Gauge("gamehall_full", "1 while new games and watchers are refused for lag", registry=_registry)
THINKING = Counter(
    "gamehall_thinking",
    "Moves, hints and pieces of reviews thought about",
    ["kind", "budget"],
    registry=_registry,
)
THINKING_WAITING = Gauge(
    "gamehall_thinking_waiting",
    "Moves, hints and reviews that wait for a process",
    ["kind"],
    registry=_registry,
)
BOT_SECONDS = Histogram(
    "gamehall_bot_seconds",
    "From a searching bot's turn to its choice",
    buckets=_BOT_SECONDS,
    registry=_registry,
)
BOT_FAILURES = Counter(
    "gamehall_bot_failures", "Timeouts' moves made for a bot that failed", registry=_registry
)
BOTS_HURRIED = Gauge("gamehall_bots_hurried", "1 while bots think less to keep up", registry=_registry)
BOTS_FULL = Gauge("gamehall_bots_full", "1 while new games against bots are refused", registry=_registry)
REQUESTS_WAITING = Gauge(
    "gamehall_requests_waiting", "Requests that wait for a thread", ["lane"], registry=_registry
)
REFUSALS = Counter("gamehall_refusals", "Refused commands and requests", ["code"], registry=_registry)


class Reading(NamedTuple):
    name: str
    documentation: str
    type: str
    samples: list[tuple[str, dict[str, str], float]]


def is_on(gauge: Gauge) -> bool:
    return any(sample.value for metric in gauge.collect() for sample in metric.samples)


def read() -> list[Reading]:
    return [
        Reading(
            metric.name,
            metric.documentation,
            metric.type,
            [sample[:3] for sample in metric.samples if not sample.name.endswith("_created")],
        )
        for metric in _registry.collect()
    ]


def render(by_worker: Mapping[str, list[Reading]]) -> bytes:
    return generate_latest(_Labelled(by_worker))


class _Labelled(Collector):
    def __init__(self, by_worker: Mapping[str, list[Reading]]) -> None:
        self._by_worker = by_worker

    def collect(self) -> Iterable[Metric]:
        merged: dict[str, Metric] = {}
        for worker, readings in self._by_worker.items():
            for name, documentation, kind, samples in readings:
                metric = merged.setdefault(name, Metric(name, documentation, kind))
                for sample, labels, value in samples:
                    metric.add_sample(sample, labels | {"worker": worker}, value)
        return merged.values()
