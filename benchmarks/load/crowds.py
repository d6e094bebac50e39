"""What a crowd costs: moves at 1,000 tables, a restart under them, and the memory of 10,000 sockets."""

import asyncio
import time

from benchmarks.load.rounds import hang_up, interleave, seat
from benchmarks.load.stage import card_tables, resident_bytes
from hosting.loadtest import hall, native
from hosting.loadtest.older.doudizhu import DouDizhuTable
from hosting.loadtest.table import SEATS
from hosting.loadtest.target import Target

RECONNECTING_AT_ONCE = 50


async def scale(stage, plan):
    """1,000 tables against 100."""
    data, seats = await _running_games(stage, plan.scaled(1000))
    figures = {}
    for name in plan.servers:
        small, few = stage.contender(name, plan.scaled(100))
        large = stage.gamehall(name, copy_of=data).start()
        many = await _return_to(large, seats)
        stage.callback(hang_up, few, many)
        figures[name] = await interleave({"few": ([small], await seat(few)), "many": ([large], many)}, plan)
        small.kill()
        large.kill()
    return figures


async def restart(stage, plan):
    """A server starts on what a `kill -9` left of 1,000 tables, and all their players come back at once."""
    figures = {}
    for name, checkout in plan.contenders():
        data, seats = await _running_games(stage, plan.scaled(1000), checkout)
        figures[name] = {"sockets": len(seats) * len(SEATS)}
        for path, play_on in (("/api/ws", _play_on_api_ws), ("/ws/play", _play_on_ws_play)):
            servers = (
                stage.gamehall(name, copy_of=data, checkout=checkout) for _ in range(min(plan.rounds, 3))
            )
            figures[name][path] = [await _seconds_to_resume(server, seats, play_on) for server in servers]
    return figures


async def memory(stage, plan):
    """10,000 idle sockets in running games, against an empty server. Rooms are included."""
    data, seats = await _running_games(stage, plan.scaled(2500))
    figures = {}
    for name in plan.servers:
        empty = stage.gamehall(name).start()
        empty.kill()
        empty.start()  # again, without the memory that migrating took
        full = stage.gamehall(name, copy_of=data).start()
        tables = await _return_to(full, seats)
        await asyncio.sleep(plan.seconds)
        sockets = sum(client.is_open for table in tables for client in table.clients.values())
        base, used = resident_bytes(empty), resident_bytes(full)
        figures[name] = {
            "sockets": sockets,
            "empty_mib": round(base / 2**20, 1),
            "full_mib": round(used / 2**20, 1),
            "kib_per_socket": round((used - base) / 1024 / sockets, 1),
        }
        empty.kill()
        full.kill()
        hang_up(tables)
    return figures


async def _running_games(stage, count, checkout=None):
    """A data directory that holds so many games, and each game's seats."""
    server = stage.gamehall("uvicorn", checkout=checkout).start()
    tables = card_tables(server, count)

    async def start(table):
        await table.sit()
        await table.deal()

    await hall.each(tables, start)
    server.kill()
    hang_up(tables)
    return server.data_dir, [table.seats for table in tables]


async def _return_to(server, seats):
    tables = card_tables(server, len(seats))
    for table, held in zip(tables, seats, strict=True):
        table.seats = held
    await hall.each(tables, lambda table: table.reconnect(), RECONNECTING_AT_ONCE)
    return tables


async def _seconds_to_resume(server, seats, play_on):
    tables = []

    async def resume(held):
        tables.append(await play_on(Target(server.url), held))

    launched = time.perf_counter()
    server.start()
    await hall.each(seats, resume, RECONNECTING_AT_ONCE)
    seconds = round(time.perf_counter() - launched, 2)
    server.kill()
    hang_up(tables)
    return seconds


async def _play_on_api_ws(target, seats):
    table = DouDizhuTable(target)
    table.seats = seats
    await table.reconnect()
    await table.move()
    return table


async def _play_on_ws_play(target, seats):
    table = native.NativeTable(target, DouDizhuTable.game)
    await native.enter(table, seats, "room.return")
    await table.wait_for_turn()
    await table.move()
    return table
