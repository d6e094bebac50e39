"""Timed rounds of play. Contenders take turns, so that the machine's drift falls on all of them alike."""

import asyncio
import os
import sys
import time
from random import Random
from statistics import median

import psutil

from benchmarks.load.stage import cpu_seconds
from hosting.loadtest import hall

WARM_UP_SECONDS = 2
MOVES_A_GAME = 60


async def seat(tables):
    await hall.each(tables, lambda table: table.sit())
    return tables


async def stagger(tables):
    """Put the tables at every stage of a game, so that any round holds its share of deals and results."""

    async def advance(table, moves):
        for _ in range(moves):
            if not table.is_playing:
                await table.deal()
            await table.move()

    await asyncio.gather(*(advance(table, index % MOVES_A_GAME) for index, table in enumerate(tables)))


async def one_round(servers, tables, seconds, rate=0):
    """Play at ``rate`` moves a second in all, or flat out, and count the CPU of ``servers``."""
    [tally] = hall.keep_score(tables).values()
    before = _clocks(servers)
    await hall.play(tables, seconds, rate / len(tables))
    wall, ours, theirs, stolen = (end - start for start, end in zip(before, _clocks(servers), strict=True))
    for error, count in tally.errors.items():
        print(f"\n{count} × {error}", file=sys.stderr)
    if not tally.moves:
        raise SystemExit("No move was made.")
    return {
        "cpu_us_per_move": 1e6 * theirs / tally.moves,
        "moves_per_second": tally.moves / wall,
        "messages_per_move": tally.messages / tally.moves,
        "bytes_per_message": tally.message_bytes / tally.messages,
        "server_cores": theirs / wall,
        "generator_cores": ours / wall,
        "stolen_cores": stolen / wall,
        "load_average": os.getloadavg()[0],
        "games": tally.games,
        "errors": tally.errors.total(),
    } | {f"{kind}_{name}_ms": ms for kind in tally.waits for name, ms in tally.percentiles(kind).items()}


def _clocks(servers):
    """The last is the time that a virtual machine's host gave to others, which shows as latency."""
    return time.perf_counter(), time.process_time(), cpu_seconds(*servers), psutil.cpu_times().steal


async def interleave(contenders, plan, rate=0):
    """``contenders`` maps a name to its servers and tables. Gives each name's medians, and its rounds."""
    for servers, tables in contenders.values():
        if not any(table.tally.moves for table in tables):
            await stagger(tables)
            await one_round(servers, tables, min(WARM_UP_SECONDS, plan.seconds))
    played = {name: [] for name in contenders}
    for number in range(plan.rounds):
        # In a new order each time, since a server may still be tidying up while the next is measured.
        for name, (servers, tables) in Random(number).sample(list(contenders.items()), len(contenders)):
            played[name].append(await one_round(servers, tables, plan.seconds, rate))
            await asyncio.sleep(0.1)
        print(".", end="", file=sys.stderr, flush=True)
    return {name: summary(rounds) for name, rounds in played.items()}


def summary(rounds):
    rounded = [{key: round(value, 2) for key, value in each.items()} for each in rounds]
    medians = {key: round(median(each[key] for each in rounds), 2) for key in rounds[0]}
    totals = {key: sum(each[key] for each in rounds) for key in ("games", "errors")}
    spreads = {
        f"{key}_by_round": [each[key] for each in rounded] for key in medians if _is_kept_by_round(key)
    }
    return medians | totals | spreads


def _is_kept_by_round(key):
    return key in ("cpu_us_per_move", "stolen_cores") or key.endswith("_p99_ms")


def hang_up(*groups):
    for tables in groups:
        for table in tables:
            table.disconnect()
