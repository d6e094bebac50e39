"""How long a table stands still after `kill -9` of its owner: python -m benchmarks.failover"""

import random
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tests.harness.cluster import Cluster
from tests.harness.play import Client, start, take_turn
from tests.harness.services import PostgreSQL, Redis

KILLS = 10


def pause_after_a_kill(cluster):
    """Until a move that is sent at the kill is on both screens. The players are on the other worker."""
    owner, other = cluster.start().workers
    accounts = [owner.api.guest(name) for name in ("Ann", "Bo")]
    room_id = owner.api.create_room(accounts[0], maxPlayers=2)["roomId"]
    players = start([Client(other, each).enter(room_id) for each in accounts])
    time.sleep(1 + random.random())  # anywhere between two heartbeats
    began = time.perf_counter()
    owner.kill()
    take_turn(players)
    return time.perf_counter() - began


def main():
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        cleanup.callback((postgresql := PostgreSQL()).remove)
        cleanup.callback((redis := Redis()).remove)
        cleanup.callback((cluster := Cluster(folder, postgresql.start(), redis)).close)
        pauses = [pause_after_a_kill(cluster) for _ in range(KILLS)]
    print(f"{KILLS} kills: median {median(pauses):.1f} s, most {max(pauses):.1f} s")


if __name__ == "__main__":
    main()
