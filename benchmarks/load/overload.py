"""What running games feel when far more people come than the server can take."""

import asyncio
from collections import Counter
from contextlib import suppress
from time import perf_counter

import aiohttp
import psutil

from benchmarks.load.rounds import hang_up, one_round, seat
from benchmarks.load.stage import AS_SHIPPED, card_tables, resident_bytes
from hosting.loadtest import hall
from hosting.loadtest.older.arena import ArenaTable
from hosting.loadtest.target import Failure, Target

MATCHES, MATCHES_A_SECOND = 600, 15
"""Five times what one process can serve."""
QUEUERS = 1000
CARD_TABLES, CARD_MOVES_A_SECOND = 10, 50
LATEST_SECONDS = 120


async def overload(stage, plan):
    """Arena matches keep coming, and play if they are let in. Ten card tables play throughout."""
    figures = {}
    for name in plan.servers:
        server = stage.gamehall(name, **AS_SHIPPED).start()
        cards = await seat(card_tables(server, CARD_TABLES))
        matches = [ArenaTable(Target(server.url)) for _ in range(plan.scaled(MATCHES))]
        stage.callback(hang_up, cards, matches)
        await hall.each(matches, ArenaTable.sign_in)
        [tally], seconds = hall.keep_score(matches).values(), len(matches) / MATCHES_A_SECOND
        until = perf_counter() + seconds
        card_waits, *fates = await asyncio.gather(
            play_on(cards, lambda until=until: perf_counter() < until),
            *(_try_to_play(each, number / MATCHES_A_SECOND, until) for number, each in enumerate(matches)),
        )
        figures[name] = {
            "fates": Counter(fates),
            "steps_per_second": round(tally.moves / seconds),
            "move_p99_ms": card_waits.percentiles("move")["p99"],
            "shot_p99_ms": tally.percentiles("shot")["p99"],
            "errors": card_waits.errors.total(),
        }
        server.kill()
    return figures


async def play_on(cards, goes_on, pace=CARD_MOVES_A_SECOND / CARD_TABLES):
    """A full hall refuses the next deal as it does any new game, so they ask until it is let through."""
    [tally] = hall.keep_score(cards).values()

    async def play_at(table):
        while goes_on():
            try:
                await table.play(perf_counter() + 1, pace)
            except Failure as failure:
                tally.errors[str(failure)] += "capacity" not in str(failure)
                table.clear_failure()
                await asyncio.sleep(1)

    await asyncio.gather(*map(play_at, cards))
    return tally


async def _try_to_play(match, wait, until):
    await asyncio.sleep(wait)
    match.options["roundsToWin"] = 10
    try:
        await match.launch()
        await match.play(until, 0)
    except Failure as failure:
        match.disconnect()
        return str(failure)
    return "played"


async def rush(stage, plan):
    """1,000 people ask for a quick match at once and poll each second, beside ten card tables."""
    figures = {}
    for name in plan.servers:
        server = stage.gamehall(name, **AS_SHIPPED).start()
        stage.callback(hang_up, cards := await seat(card_tables(server, CARD_TABLES)))
        target, count = Target(server.url), 2 * plan.scaled(QUEUERS // 2)
        guests = [await target.post("/api/auth/guest", name="Queuer") for _ in range(count)]
        async with aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0)) as http:
            began, rounds, threads = perf_counter(), [], 0
            queueing = asyncio.gather(*(_queue(http, guest["token"]) for guest in guests))
            while not queueing.done():
                rounds.append(await one_round([server], cards, 2, CARD_MOVES_A_SECOND))
                threads = max(threads, psutil.Process(server.process.pid).num_threads())
        figures[name] = {
            "people": count,
            "matched": sum(queueing.result()),
            "seconds": round(perf_counter() - began),
            "threads": threads,
            "mib": round(resident_bytes(server) / 2**20),
            "move_max_ms": max(each["move_max_ms"] for each in rounds),
            "errors": sum(each["errors"] for each in rounds),
        }
        server.kill()
    return figures


async def _queue(http, token):
    """Whether they were matched. Whoever is told to try again does."""
    headers, ticket = {"Authorization": f"Bearer {token}"}, None
    with suppress(TimeoutError):
        async with asyncio.timeout(LATEST_SECONDS):
            while not ticket or ticket["status"] != "matched":
                asking = {"json": {"gameId": "doudizhu"}} if not ticket or ticket["status"] == "idle" else {}
                method = "POST" if asking else "GET"
                async with http.request(method, "/api/queue", headers=headers, **asking) as reply:
                    ticket = (await reply.json())["data"] if reply.ok else ticket
                await asyncio.sleep(1)
            return True
    return False
