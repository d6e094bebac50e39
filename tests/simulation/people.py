"""Who plays in a simulation: tables of each game, their watchers, and a party. All use the client library."""

import asyncio
from contextlib import suppress
from itertools import count
from random import Random

from gamehall_client import Refusal, connect
from tests.simulation import duplicates
from tests.simulation.network import Transport
from tests.simulation.world import Process

_CLOCK = {"turn_seconds": 15}
_EASY = {**_CLOCK, "bot_level": "easy"}  # the bots' strength is not on trial here
# The game, its people, its bots and its options. Each seed has the first table, and two of the others.
QUICK_TABLE = ("doudizhu", 3, 0, {**_CLOCK, "hand_size": 5})
OTHER_TABLES = (
    ("hobulho", 3, 0, _CLOCK),
    ("landlord", 2, 1, _CLOCK),
    ("hearts", 3, 1, {**_EASY, "deals": 1}),
    ("spades", 3, 1, {**_EASY, "deals": 1, "blind_nil": True}),
    ("ohhell", 2, 1, {**_EASY, "deals": 2}),
    ("guandan", 3, 1, {**_EASY, "deals": 1}),
)
ARENA = ("arena", 1, 3, {"rounds_to_win": 1, "round_seconds": 5})
PARTY_SIZE = 5
SWISS_ROUND = {"game_id": "doudizhu", "table_size": 2, "hand_size": 3, "turn_seconds": 5, "seating": "swiss"}
PASSING = ("unavailable", "unreachable", "capacity")


class People(Process):
    """Each does their best to play on until `is_closing`, and then finishes the game in hand."""

    def __init__(self, cluster):
        super().__init__(cluster.world)
        self.is_closing = False
        self.halls = []
        self._cluster, self._rng, self._numbers = cluster, Random(cluster.world.rng.random()), count()
        tables = [QUICK_TABLE, *self._rng.sample(OTHER_TABLES, 2), *[ARENA] * (self._rng.random() < 0.25)]
        self.groups = {each[0]: self.create_task(self._table(*each)) for each in tables}
        self.snoop = duplicates.Snoop(cluster.store)
        self.groups["party"] = self.create_task(self._party())

    async def _arrive(self):
        name, rng = f"P{next(self._numbers)}", Random(self._rng.random())
        self.halls.append(hall := await _insist(connect, Transport(self._cluster), name=name, rng=rng))
        return hall

    async def _table(self, game_id, people, bots, options):
        halls, watcher = [await self._arrive() for _ in range(people)], await self._arrive()
        while not self.is_closing:
            room = await _insist(_open_room, halls[0], game_id, max_players=people + bots, **options)
            tables = [await _insist(hall.enter, room) for hall in halls]
            with suppress(Refusal):  # the room has gone, or the hall is full
                await watcher.watch(room)
            for _ in range(bots):
                await tables[0].add_bot()
            await asyncio.gather(*(_insist(self._play, table) for table in tables))
            for table in tables:
                await table.leave()

    async def _play(self, table):
        async def choose(state, legal):
            await asyncio.sleep(self._rng.expovariate(3))
            if self._rng.random() < 0.3:
                await table.chat(f"line {next(self._numbers)}")
            return self._rng.choice(legal)

        if not table.state["room"]["isRealtime"]:
            await table.play(choose)
            return
        for number, seat in enumerate(table.state["room"]["seats"]):
            await table.team(seat["seat"], 1 + number % 2)
        await _insist(table.start, despite=("not_ready",))  # its player may be seen to drop just then
        await table.until(lambda state: state["result"])

    async def _party(self):
        organiser, *others = [await self._arrive() for _ in range(PARTY_SIZE)]
        party = await organiser.create_party()  # before the first fault
        members = [party, *[await _insist(hall.join_party, party.id) for hall in others]]
        attending = [
            asyncio.create_task(self._attend(*each))
            for each in zip([organiser, *others], members, strict=True)
        ]
        duplicate = {"game_id": self._rng.choice(duplicates.GAMES), **duplicates.ROUND}
        duplicate_after = self._rng.randint(1, 3)
        while not self.is_closing:
            with suppress(Refusal):
                is_due = party.state["round"] and party.state["round"]["number"] == duplicate_after
                await party.start_round(**duplicate if is_due else SWISS_ROUND)
            await asyncio.sleep(1)
        await party.until(lambda state: not state["round"] or state["round"]["isOver"])
        for task in attending:
            task.cancel()

    async def _attend(self, hall, member):
        self.snoop.listen(hall, member)
        while not member.ending:
            with suppress(Refusal):  # the next round may have begun without them
                await self._play(table := await member.next_table())
                if table.state["room"]["isDuplicate"] and table.state["result"]:
                    await self.snoop.after(hall, table)


async def _insist(action, *arguments, despite=(), **options):
    while True:
        try:
            return await action(*arguments, **options)
        except Refusal as refusal:
            if refusal.code not in PASSING + despite:
                raise
        await asyncio.sleep(0.5)


async def _open_room(hall, game_id, **settings):
    """An earlier try may have opened one, and lost its answer."""
    if seat := (await hall.account())["seat"]:
        return seat["roomId"]
    return (await hall.create(game_id, **settings)).id
