"""What a move costs: beside the peers, at a steady rate, on a slow disk, through a cluster, in the arena."""

from benchmarks.load.native import NativeTable
from benchmarks.load.rounds import hang_up, interleave, one_round, seat, summary
from benchmarks.load.stage import PEERS, card_tables
from hosting.loadtest import hall
from hosting.loadtest.older.arena import ArenaTable
from hosting.loadtest.older.doudizhu import DouDizhuTable
from hosting.loadtest.target import Target

RATE = 1000
SYNC_MS = 5


async def moves(stage, plan):
    """100 Dou Dizhu tables on each server and peer: flat out, then at 1,000 moves a second."""
    started = {name: stage.contender(name, plan.scaled(100)) for name in (*plan.servers, *PEERS)}
    stage.callback(hang_up, *(tables for _, tables in started.values()))
    contenders = {name: ([server], await seat(tables)) for name, (server, tables) in started.items()}
    return {
        "flat_out": await interleave(contenders, plan),
        "steady": await interleave(contenders, plan, plan.scaled(RATE)),
    }


async def sockets(stage, plan):
    """100 tables flat out on /api/ws and on /ws/play, here and in the checkout `--against`."""
    figures = {}
    for name in plan.servers:
        runs = {"api_ws": (DouDizhuTable, None), "ws_play": (NativeTable, None)}
        if plan.against:
            runs |= {f"{label}_against": (kind, plan.against) for label, (kind, _) in runs.items()}
        contenders = {}
        for label, (kind, checkout) in runs.items():
            server = stage.gamehall(name, checkout=checkout).start()
            stage.callback(hang_up, tables := card_tables(server, plan.scaled(100), kind))
            contenders[label] = [server], await seat(tables)
        figures[name] = await interleave(contenders, plan)
        for (server,), _ in contenders.values():
            server.kill()
    return figures


async def disk(stage, plan):
    """The same tables on uvicorn, with and without 5 ms added to every commit."""
    syncs = {"as_it_is": 0, "slow_disk": SYNC_MS}
    servers = {name: stage.gamehall("uvicorn", sync_ms=added).start() for name, added in syncs.items()}
    contenders = {}
    for name, server in servers.items():
        stage.callback(hang_up, tables := card_tables(server, plan.scaled(100)))
        contenders[name] = [server], await seat(tables)
    return {
        "flat_out": await interleave(contenders, plan),
        "steady": await interleave(contenders, plan, plan.scaled(RATE)),
    }


async def forwarding(stage, plan):
    """Two uvicorn workers on PostgreSQL and Redis: sockets on the room's owner, or all on the other."""
    database, redis = stage.services()
    shared = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url, "SECRET_KEY": "benchmark" * 6}
    owner, other = (stage.gamehall("uvicorn", **shared).start() for _ in range(2))
    near, far = (card_tables(owner, plan.scaled(100)) for _ in range(2))
    stage.callback(hang_up, near, far)

    async def sit_afar(table):
        table.seats = await table.take_seats()  # a room is owned where it was opened
        table.target = Target(other.url)
        await table.reconnect()

    await seat(near)
    await hall.each(far, sit_afar)
    everything = [owner, other, database, redis]
    contenders = {"on_the_owner": (everything, near), "forwarded": (everything, far)}
    return {
        "flat_out": await interleave(contenders, plan),
        "steady": await interleave(contenders, plan, plan.scaled(RATE // 2)),
    }


async def arena(stage, plan):
    """150 matches in one uvicorn process. CPU is compared at 75, where no server is saturated."""
    runs = {"crowded": (150, None), "ours": (75, None)}
    if plan.against:
        runs["against"] = 75, plan.against
    rounds = {label: [] for label in runs}
    for _ in range(plan.rounds):  # each on a new server, since matches tick even while nobody plays
        for label, (matches, checkout) in runs.items():
            server = stage.gamehall("uvicorn", checkout=checkout).start()
            tables = [ArenaTable(Target(server.url)) for _ in range(plan.scaled(matches))]
            stage.callback(hang_up, tables)
            await one_round([server], await seat(tables), plan.seconds)  # to warm up
            rounds[label].append(await one_round([server], tables, 2 * plan.seconds))
            server.kill()
    return {label: summary(each) for label, each in rounds.items()}
