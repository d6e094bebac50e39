"""How long a party's round takes to seat, and what its members are sent: python -m benchmarks.parties"""

import asyncio
import json
import time
from statistics import median

from websockets.asyncio.client import connect

from benchmarks.load.stage import Stage, cpu_seconds
from tests.harness.api import data_of

ROUNDS = 4
ROUND = {"gameId": "doudizhu", "tableSize": 4, "handSize": 2, "turnSeconds": 1, "seating": "swiss"}


class Member:
    """Sits down where it is told to, and lets the turn clock play."""

    def __init__(self, account):
        self.account, self.events, self.round, self.told_at = account, 0, None, {}

    async def attend(self, server, party):
        async with connect(f"{server.ws_url}/ws/play?token={self.account.token}", proxy=None) as socket:
            await socket.send(json.dumps({"type": "party.enter", "data": {"party": party}}))
            async for text in socket:
                if not text.startswith('{"type":"party"'):
                    continue
                self.events, self.round = self.events + 1, json.loads(text)["data"]["round"]
                if self.round and self.round["number"] not in self.told_at:
                    self.told_at[self.round["number"]] = time.perf_counter()
                    (mine,) = (
                        each for each in self.round["tables"] if self.account.username in each["usernames"]
                    )
                    await socket.send(json.dumps({"type": "room.enter", "data": {"room": mine["roomId"]}}))


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def measure(server, size):
    members = [Member(server.api.guest(f"P{number}")) for number in range(size)]
    party = data_of(server.api.post("parties", members[0].account))["partyId"]
    for member in members[1:]:
        server.api.post(f"parties/{party}/join", member.account)
    tasks = [asyncio.create_task(member.attend(server, party)) for member in members]
    await until(lambda: all(member.events for member in members))
    seated, events, cpu = [], sum(member.events for member in members), cpu_seconds(server)
    for number in range(1, ROUNDS + 1):
        began = time.perf_counter()
        data_of(
            await asyncio.to_thread(server.api.post, f"parties/{party}/rounds", members[0].account, **ROUND)
        )
        await until(lambda n=number: all(n in each.told_at and each.round["isOver"] for each in members))
        seated.append(max(member.told_at[number] for member in members) - began)
    each = (sum(member.events for member in members) - events) / size / ROUNDS
    cpu = (cpu_seconds(server) - cpu) / size / ROUNDS
    print(
        f"| {size} | {median(seated):.2f} s, {max(seated):.2f} s at most | {each:.1f} | {1000 * cpu:.0f} ms |"
    )
    for task in tasks:
        task.cancel()


if __name__ == "__main__":
    print(
        "| members | until all know their table | `party` events a member | server CPU a member |"
        "\n|---|---|---|---|"
    )
    for size in (20, 200):
        with Stage() as stage:
            asyncio.run(measure(stage.gamehall("daphne").start(), size))
