"""Real workers on one PostgreSQL and one Redis, each with a port of its own."""

import os
import signal
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import psycopg

from tests.harness.doudizhu import deal, seat_players
from tests.harness.machine import wait_until
from tests.harness.servers import Server


class Cluster:
    def __init__(self, folder, postgresql, redis, size=2, tampering="", **env):
        """``tampering`` names functions of `tampered.py`."""
        self.postgresql, self.redis = postgresql, redis
        self.database_url = postgresql.new_database()
        self._connection = None
        self._losses = folder / "losses"
        self._losses.write_text("")
        env |= {"DATABASE_URL": self.database_url, "REDIS_URL": redis.url, "SECRET_KEY": "shared" * 9}
        env |= {"TAMPERING": tampering, "LOSSES": self._losses}
        self.workers = []
        for number in range(size):
            (home := folder / f"worker{number}").mkdir()
            self.workers.append(Server(home, **env))

    def start(self):
        """Also brings back whatever has been stopped."""
        self.postgresql.start()
        self.redis.start()
        for worker in self.workers:
            if worker.process is None or worker.process.poll() is not None:
                worker.launch()
        for worker in self.workers:
            worker.wait_ready()
        return self

    def close(self):
        for worker in self.workers:
            worker.close()
        if self._connection:
            self._connection.close()

    @property
    def log(self):
        return "".join(worker.log for worker in self.workers if worker.process)

    def sql(self, statement, *parameters):
        try:
            self._connection.execute("")
        except (AttributeError, psycopg.OperationalError):  # there is none yet, or PostgreSQL has restarted
            self._connection = psycopg.connect(self.database_url, autocommit=True)
        cursor = self._connection.execute(statement, parameters or None)
        return None if cursor.description is None else cursor.fetchall()

    def journal(self, room_id):
        """The kinds of its entries, in order."""
        rows = self.sql("SELECT kind FROM rooms_journalentry WHERE room_id = %s ORDER BY seq", room_id)
        return [kind for (kind,) in rows]

    def rooms_of(self, worker):
        mark = f"%-{worker.process.pid}-______"
        return [
            room for (room,) in self.sql("SELECT room_id FROM cluster_lease WHERE worker_id LIKE %s", mark)
        ]

    def owner_of(self, room_id):
        def owner():
            return next((each for each in self.workers if room_id in self.rooms_of(each)), None)

        return wait_until(owner, "the room to have an owner")

    @contextmanager
    def losing(self, *kinds):
        """Needs the `lossy_bus` tampering."""
        self._losses.write_text(" ".join(kinds))
        try:
            yield
        finally:
            self._losses.write_text("")

    @contextmanager
    def paused(self, *processes):
        """Stop a worker or a service that this cluster started, and its children, as a long stall would."""
        pids = []
        try:
            for each in processes:
                os.kill(pid := each.process.pid, signal.SIGSTOP)
                children = Path(f"/proc/{pid}/task/{pid}/children")
                pids += [pid, *map(int, children.read_text().split() if children.exists() else ())]
            for pid in pids:
                os.kill(pid, signal.SIGSTOP)
            yield
        finally:
            for pid in pids:
                os.kill(pid, signal.SIGCONT)


def seat_across(cluster, *hands, **options):
    """A Dou Dizhu room that the first worker owns, with one player on each worker in turn."""
    first = cluster.workers[0]
    players = seat_players(first, len(hands), connect=False, deal=deal(*hands), **options)
    for player, worker in zip(players, cycle(cluster.workers)):
        player.server = worker
        player.connect()
    for player in players:
        player.wait_state(lambda state: all(each["isOnline"] for each in state["players"]))
    return players
