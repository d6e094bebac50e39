"""Hundreds of tables of one person and strong bots: how soon the bots answer, and how hard they think."""

import json
from collections import Counter
from itertools import cycle, islice

from prometheus_client.parser import text_string_to_metric_families

from benchmarks.load.rounds import hang_up, seat
from benchmarks.load.stage import AS_SHIPPED, cpu_seconds
from hosting.loadtest import hall
from hosting.loadtest.native import BotTable
from hosting.loadtest.target import Target

CARD_GAMES = ("landlord", "doudizhu", "guandan", "hearts", "spades", "ohhell", "hobulho")
PERSONS_PACE = 1 / 3
SECONDS, WARM_UP_SECONDS = 30, 4
TOKEN = "benchmark" * 4


async def bots(stage, plan):
    """300 tables of classic Dou Dizhu, here and in the checkout `--against`."""
    figures = {}
    for name, checkout in plan.contenders():
        figures[name] = await _play(stage, name, checkout, ["landlord"] * plan.scaled(300))
    return figures


async def mix(stage, plan):
    """150 tables of every card game in turn."""
    games = list(islice(cycle(CARD_GAMES), plan.scaled(150)))
    return {name: await _play(stage, name, None, games) for name in plan.servers}


async def _play(stage, name, checkout, games):
    counts_file = stage.folder() / "counts"
    server = stage.gamehall(
        name, checkout=checkout, counts_file=counts_file, GAMEHALL_METRICS_TOKEN=TOKEN, **AS_SHIPPED
    ).start()
    stage.callback(hang_up, tables := [BotTable(Target(server.url), game) for game in games])
    await seat(tables)
    await hall.play(list({table.game: table for table in tables}.values()), WARM_UP_SECONDS, 1)

    tallies, before, cpu = hall.keep_score(tables), _budgets(server), cpu_seconds(server)
    await hall.play(tables, SECONDS, PERSONS_PACE, arrive_within=SECONDS / 3)
    figures = {
        "tables": len(tables),
        "timeouts_moves": json.loads(counts_file.read_text())["timeouts"],
        "moves_by_budget": dict(sorted((_budgets(server) - before).items())),
        "server_cpu_seconds": round(cpu_seconds(server) - cpu, 1),
        "errors": sum((tally.errors for tally in tallies.values()), Counter()),
        "games": {game: _waits(tally) for game, tally in tallies.items()},
    }
    server.kill()
    hang_up(tables)
    return figures


def _waits(tally):
    figures = {"persons_moves": tally.moves, "bots_moves": len(tally.waits["bot"])}
    for kind in ("bot", "move"):
        figures |= {f"{kind}_{share}_ms": round(ms) for share, ms in tally.percentiles(kind).items()}
    return figures


def _budgets(server):
    text = server.http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return Counter(
        {each.labels["budget"]: int(each.value) for each in samples if each.name == "gamehall_thinking_total"}
    )
