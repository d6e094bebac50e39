"""A seeded fault run: three workers, three games, a party, and faults aimed at the processes it started.

python -m tests.faults.run --faults 200 --seed 1
"""

import argparse
import asyncio
import json
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random

import httpx
from redis import Redis as RedisClient

from tests.faults import checker, players
from tests.faults.parties import Party
from tests.faults.tables import Table
from tests.harness.cluster import Cluster
from tests.harness.machine import wait_until
from tests.harness.services import PostgreSQL, Redis

FAULTS = {  # with their weights: starting a worker again takes the longest
    "kill_owner": 2,
    "pause_owner": 3,
    "drain_owner": 1,
    "restart_redis": 3,
    "cut_subscribers": 2,
    "restart_postgresql": 2,
    "crash_postgresql": 2,
    "drop_sockets": 3,
}


class Run:
    def __init__(self, cluster, seed, tables_per_game=1, longest_outage=0):
        self.cluster, self.rng, self.longest_outage = cluster, Random(seed), longest_outage
        kinds = (players.DouDizhu, players.Hobulho, players.Arena) * tables_per_game
        self.tables = [Table(cluster, kind, Random(self.rng.random())) for kind in kinds]
        self.party = Party(cluster, Random(self.rng.random()))
        self.players = [player for table in self.tables for player in table.players]
        self.seconds = defaultdict(list)
        """From each fault until the rooms that it struck have another owner."""
        cluster.sql(checker.AUDIT)

    def play(self, faults, to_the_end=True, until=None):
        """Returns the checker's problems. It strikes no more once ``until`` holds of the cluster."""
        self._is_enough = lambda: until and until(self.cluster)
        asyncio.run(self._play(faults, to_the_end))
        self.stories = checker.read_stories(self.cluster)
        self.sessions = [session for player in self.players for session in player.sessions]
        return checker.check(self.cluster, self.stories, self.sessions) + self.party.problems()

    def figures(self):
        rows = [row for story in self.stories.values() for row in story.rows]
        return {
            "moves": Counter(row.kind for row in rows if row.kind in checker.MOVES),
            "journal entries": len(rows),
            "matches": dict(self.cluster.sql("SELECT game_id, count(*) FROM matches_match GROUP BY 1")),
            "endings": dict(self.cluster.sql("SELECT reason, count(*) FROM matches_match GROUP BY 1")),
            "party rounds": self.cluster.sql("SELECT count(*) FROM parties_round")[0][0],
            "connections": len(self.sessions),
            "messages seen": sum(len(messages) for _, messages in self.sessions),
            "changes of owner": self.cluster.sql("SELECT count(DISTINCT (room, epoch)) FROM audit")[0][0]
            - len(self.stories),
            "tracebacks": self.cluster.log.count("Traceback"),
            "seconds to a new owner (median, most)": {
                fault: [round(statistics.median(each), 1), round(max(each), 1)]
                for fault, each in self.seconds.items()
            },
        }

    # The faults. Each ends with everything running again.

    def kill_owner(self):
        worker = self._an_owner()
        worker.kill()
        self._see_adoption("kill", worker)

    def pause_owner(self):
        with self.cluster.paused(worker := self._an_owner()):
            self._see_adoption("pause", worker)
            time.sleep(self.rng.random())

    def drain_owner(self):
        (worker := self._an_owner()).process.terminate()
        self._see_adoption("SIGTERM", worker)
        assert worker.process.wait(60) == 0, worker.log

    def restart_redis(self):
        self.cluster.redis.stop()
        self._stay_away()

    def cut_subscribers(self):
        with RedisClient.from_url(self.cluster.redis.url) as redis:
            redis.client_kill_filter(_type="pubsub")

    def restart_postgresql(self):
        self.cluster.postgresql.stop()
        self._stay_away()

    def crash_postgresql(self):
        """An immediate shutdown: no checkpoint, and recovery from the log."""
        self.cluster.postgresql.process.send_signal(signal.SIGQUIT)
        self.cluster.postgresql.process.wait(60)
        self._stay_away()

    def drop_sockets(self):
        for player in self.rng.sample(self.players, self.rng.randint(1, len(self.players))):
            self._loop.call_soon_threadsafe(player.drop)

    async def _play(self, faults, to_the_end):
        self._loop = asyncio.get_running_loop()
        http = httpx.AsyncClient(timeout=12, trust_env=False, verify=False)
        async with http, asyncio.TaskGroup() as group:
            tables = [group.create_task(table.run(http)) for table in (*self.tables, self.party)]
            try:
                await asyncio.to_thread(self._direct, faults, to_the_end)
            except AssertionError as stall:
                for player in self.players:
                    room, messages = player.sessions[-1]
                    stall.add_note(f"{room} {player.account.username} last saw {str(messages[-2:])[:900]}")
                raise
            for table in tables:
                table.cancel()

    def _direct(self, faults, to_the_end):
        self._see_play()
        for number, fault in enumerate(faults, 1):
            print(f"{time.strftime('%X')} {number} {fault}", file=sys.stderr)  # noqa: T201
            getattr(self, fault)()
            self.cluster.start()
            if self.rng.random() < 0.7 or number == len(faults):  # or else the next falls on the recovery
                self._see_play(3 if to_the_end else 1)
            if self._is_enough():
                break
        for table in (*self.tables, self.party):
            table.is_closing = True
        if to_the_end:
            unfinished = "SELECT FROM rooms_room WHERE closed_at IS NULL AND (state = 1 OR game_id = 'arena')"
            for _ in range(2):  # a game may have been about to start
                wait_until(lambda: time.sleep(1) or not self.cluster.sql(unfinished), "the games to end", 180)

    def _see_play(self, games=3):
        """Play goes on, by itself."""
        moved = (
            "SELECT DISTINCT game_id FROM rooms_journalentry AS entry "
            "JOIN rooms_room ON room_id = rooms_room.id "
            "WHERE party = '' AND entry.id > %s AND kind = ANY(%s)"
        )
        [(latest,)] = self.cluster.sql("SELECT coalesce(max(id), 0) FROM rooms_journalentry")
        wait_until(
            lambda: time.sleep(0.2) or len(self.cluster.sql(moved, latest, list(checker.MOVES))) >= games,
            "play to go on",
            timeout=180,
        )

    def _an_owner(self):
        owners = wait_until(lambda: [each for each in self.cluster.workers if self.cluster.rooms_of(each)])
        return self.rng.choice(owners)

    def _see_adoption(self, fault, worker):
        began, mark = time.monotonic(), f"%-{worker.process.pid}-______"
        orphans = "SELECT FROM cluster_lease WHERE worker_id IS NULL OR worker_id LIKE %s"
        wait_until(lambda: time.sleep(0.1) or not self.cluster.sql(orphans, mark), "its rooms to be adopted")
        self.seconds[fault].append(time.monotonic() - began)

    def _stay_away(self):
        time.sleep(self.longest_outage * self.rng.random() ** 2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=2, help="of each game")
    asked = parser.parse_args()
    faults = Random(asked.seed).choices(list(FAULTS), FAULTS.values(), k=asked.faults)
    folder, began = Path(tempfile.mkdtemp(prefix="gamehall-faults-")), time.monotonic()
    print(f"The workers' logs are in {folder}", file=sys.stderr)  # noqa: T201
    with ExitStack() as cleanup:
        cleanup.callback((postgresql := PostgreSQL()).remove)
        cleanup.callback((redis := Redis()).remove)
        cleanup.callback((cluster := Cluster(folder, postgresql.start(), redis, size=3)).close)
        run = Run(cluster.start(), asked.seed, asked.tables, longest_outage=8)
        problems = run.play(faults)
        report = {"faults": Counter(faults), "minutes": round((time.monotonic() - began) / 60, 1)}
        print(json.dumps(report | run.figures() | {"problems": problems}, indent=2))  # noqa: T201
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
