"""Rooms of all three games that open, play and close for a long time, while memory and tasks are counted."""

import asyncio
import itertools
import json
import time
from collections import Counter

from benchmarks.load.stage import resident_bytes
from hosting.loadtest import hall
from hosting.loadtest.older.arena import ArenaTable
from hosting.loadtest.older.doudizhu import DouDizhuTable
from hosting.loadtest.older.hobulho import HobulhoTable
from hosting.loadtest.target import Failure, Target

ROOMS_AT_ONCE = 3
PLAY_SECONDS = 2
PACE = 40
SAMPLES = 20


async def soak(stage, plan):
    """Every other room's players leave. The rest just hang up, and it closes when their grace is over."""
    figures = await asyncio.gather(*(_soak(stage, plan, name) for name in plan.servers))
    return dict(zip(plan.servers, figures, strict=True))


async def _soak(stage, plan, name):
    counts_file = stage.folder() / "counts"
    server = stage.gamehall(name, counts_file=counts_file, GAMEHALL_GRACE_SECONDS=1)
    await asyncio.to_thread(server.start)
    seconds, started = 60 * plan.soak_minutes, time.monotonic()
    visits = zip(itertools.cycle([DouDizhuTable, HobulhoTable, ArenaTable]), itertools.cycle([True, False]))
    counts, errors = Counter(), Counter()

    async def visit_rooms():
        while time.monotonic() < started + seconds:
            kind, leaves = next(visits)
            table = kind(Target(server.url))
            try:
                await hall.each([table], kind.sit)
                await hall.play([table], PLAY_SECONDS, PACE)
            except Failure as failure:
                table.tally.errors[str(failure)] += 1
            errors.update(table.tally.errors)
            counts.update(rooms=1, moves=table.tally.moves)
            if leaves:
                await hall.clear([table])
            table.disconnect()

    def sample():
        return {
            "minute": round((time.monotonic() - started) / 60, 1),
            "rooms": counts["rooms"],
            "mib": round(resident_bytes(server) / 2**20, 1),
            "tasks": json.loads(counts_file.read_text())["tasks"],
        }

    visiting = asyncio.gather(*(visit_rooms() for _ in range(ROOMS_AT_ONCE)))
    samples = [await asyncio.sleep(seconds / SAMPLES) or sample() for _ in range(SAMPLES)]
    await visiting
    await asyncio.sleep(15)  # past the grace of a waiting room
    still_open = len(server.http.get("/api/rooms").json()["data"]["rooms"])
    return {
        **counts,
        "errors": errors,
        "samples": samples,
        "afterwards": sample() | {"open_rooms": still_open},
    }
