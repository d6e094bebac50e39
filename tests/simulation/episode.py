"""One seed's story: people sit down, faults strike, the weather clears, and everything is checked."""

import gc
import logging
import zlib
from collections import Counter
from typing import NamedTuple

from tests.harness import tampered
from tests.simulation import checks
from tests.simulation.faults import Faults
from tests.simulation.people import People
from tests.simulation.store import Store
from tests.simulation.workers import Cluster
from tests.simulation.world import World

FAULTS = 50
SECONDS_BETWEEN = 1.5
SECONDS_TO_END = 900


class Report(NamedTuple):
    seed: int
    problems: list[str]
    faults: Counter
    figures: Counter
    digest: int
    """Of all that the clients heard, to show that a seed replays."""


class Log(logging.Handler):
    """Any error that the product logs is a problem."""

    def __init__(self, world, is_verbose):
        super().__init__()
        self.errors = []
        self._world, self._is_verbose = world, is_verbose

    def emit(self, record):
        if record.levelno >= logging.ERROR and getattr(record, "status_code", None) != 503:
            self.errors.append(f"error: {self.format(record)}")
        if self._is_verbose:
            print(f"{self._world.now:8.3f} {self.format(record)}")  # noqa: T201


def play(migrated, seed, bugs=(), is_verbose=False):
    """It takes over the process's clocks and globals for good, so give it a process of its own."""
    gc.disable()  # or a dead worker's `finally` blocks would run at some later moment
    for bug in bugs:
        getattr(tampered, bug)()
    world = World(seed)
    logging.basicConfig(level=logging.INFO, handlers=[log := Log(world, is_verbose)], force=True)
    logging.getLogger("django.request").setLevel(logging.ERROR)
    cluster = Cluster(world, Store(world, migrated))
    faults, people = Faults(cluster), People(cluster)
    world.run(5)
    while faults.struck.total() < FAULTS:
        faults.strike()
        world.run(world.rng.expovariate(1 / SECONDS_BETWEEN))
    people.is_closing = True
    playing = set(people.groups.values())
    for group in people.groups.values():
        group.add_done_callback(playing.discard)
    world.run(SECONDS_TO_END, until=lambda: not playing)
    while world.now < SECONDS_TO_END and cluster.store.sql(
        "SELECT 1 FROM matches_match WHERE ended_at IS NULL"
    ):
        world.run(1)  # those whose players have all gone
    problems = [
        *log.errors,
        *_unfinished(people),
        *people.snoop.problems,
        *checks.check(cluster.store, people.halls),
    ]
    heard = [frame for hall in people.halls for line in hall.transport.lines for frame in line.heard]
    figures = _figures(cluster, heard) + Counter({"tries to see other tables": people.snoop.tries})
    return Report(seed, problems, faults.struck, figures, zlib.crc32(repr(heard).encode()))


def _unfinished(people):
    for name, group in people.groups.items():
        if not group.done():
            yield f"stuck: the {name} group never finished"
        elif error := group.exception():
            yield f"stuck: the {name} group was stopped by {error!r}"


def _figures(cluster, heard):
    counted = {
        "journal entries": "SELECT count(*) FROM rooms_journalentry",
        "matches": "SELECT count(*) FROM matches_match",
        "party rounds": "SELECT count(*) FROM parties_round",
        "duplicate rounds": "SELECT count(*) FROM parties_round WHERE is_duplicate",
        "changes of owner": "SELECT count(DISTINCT room || writer) - count(DISTINCT room) FROM audit",
    }
    figures = {name: cluster.store.sql(query)[0][0] for name, query in counted.items()}
    return Counter(figures | {"messages heard": len(heard), "simulated seconds": round(cluster.world.now)})
