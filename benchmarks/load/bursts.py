"""A card table's longest wait while hundreds of matches arrive, or thousands of rooms expire, all at once."""

import asyncio
import random
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from time import perf_counter

from benchmarks.load.overload import CARD_TABLES, play_on
from benchmarks.load.rounds import hang_up, seat
from benchmarks.load.stage import AS_SHIPPED, card_tables
from hosting.loadtest import hall
from hosting.loadtest.older.arena import ArenaTable
from hosting.loadtest.target import Failure, Target
from tests.harness.machine import ROOT

ARENAS, ARRIVAL_SECONDS = 400, 35
ARRIVAL_PACE = 1.5
"""Moves a second at a card table. One game then lasts the run, and a full hall would refuse a second."""
RETRY_SECONDS = (4, 8)
IDLE_ROOMS, GRACE_SECONDS, LATEST_SECONDS = 9900, 1, 150


async def arrival(stage, plan):
    """400 arena matches connect, gather and start at the same moment, beside ten card tables."""
    figures = {}
    for name, checkout in plan.contenders():
        server = stage.gamehall(name, checkout=checkout, **AS_SHIPPED).start()
        cards = await seat(card_tables(server, CARD_TABLES))
        matches = [ArenaTable(Target(server.url)) for _ in range(plan.scaled(ARENAS))]
        stage.callback(hang_up, cards, matches)
        await hall.each(matches, ArenaTable.sign_up)
        await hall.each(cards, lambda table: table.deal())
        hall.keep_score(matches)
        until = perf_counter() + ARRIVAL_SECONDS
        waits, *fates = await asyncio.gather(
            play_on(cards, lambda until=until: perf_counter() < until, ARRIVAL_PACE),
            *(_arrive(match, until) for match in matches),
        )
        figures[name] = {"fates": Counter(fates), **_longest(waits)}
        server.kill()
        hang_up(cards, matches)
    return figures


async def _arrive(match, until):
    match.options |= {
        "roundsToWin": 10,
        "prepSeconds": 3,
    }  # the usual countdown, which hides the load at first
    fate = "still waiting"
    try:
        async with asyncio.timeout(until - perf_counter()):
            await match.connect_all()
            await _get_in(match)
            fate = "played"
            await match.play(until, 0)
    except Failure as failure:
        fate = str(failure)
    except TimeoutError:
        pass
    match.disconnect()
    return fate


async def _get_in(match):
    """Those who are told that the hall is full try again a few seconds later."""
    while True:
        try:
            return await match.launch()
        except Failure as failure:
            if "capacity" not in str(failure):
                raise
        match.leave()
        await asyncio.sleep(random.uniform(*RETRY_SECONDS))
        match.clear_failure()


async def expiry(stage, plan):
    """A restart with 9,900 rooms that nobody returns to, while ten card tables play on."""
    figures = {}
    for name, checkout in plan.contenders():
        server = stage.gamehall(name, checkout=checkout).start()
        stage.callback(hang_up, cards := await seat(card_tables(server, CARD_TABLES)))
        server.kill()
        hang_up(cards)
        command = [sys.executable, Path(__file__).with_name("idle_rooms.py"), str(plan.scaled(IDLE_ROOMS))]
        await asyncio.to_thread(subprocess.run, command, cwd=checkout or ROOT, env=server.env, check=True)
        server.env["GAMEHALL_GRACE_SECONDS"] = str(GRACE_SECONDS)
        server.start()
        began = perf_counter()
        await hall.each(cards, lambda table: table.reconnect(), CARD_TABLES)
        back_ms = round(1000 * (perf_counter() - began))
        expiring = asyncio.create_task(_until_expired(server))
        waits = await play_on(cards, lambda expiring=expiring: not expiring.done())
        figures[name] = {
            "reconnect_ms": back_ms,
            "seconds": round(perf_counter() - began),
            "rooms_left": await expiring,
            **_longest(waits),
        }
        server.kill()
    return figures


async def _until_expired(server):
    """How many idle rooms are left in the end."""
    [file] = server.data_dir.glob("*.sqlite3")
    with closing(sqlite3.connect(file)) as database:
        for _ in range(LATEST_SECONDS):
            await asyncio.sleep(1)
            query = "SELECT count(*) FROM rooms_room WHERE closed_at IS NULL AND name = 'Idle'"
            if not (left := database.execute(query).fetchone()[0]):
                break
    return left


def _longest(tally):
    waits = {f"move_{share}_ms": round(ms) for share, ms in tally.percentiles("move").items()}
    return {"moves": tally.moves, **waits, "errors": tally.errors.total()}
