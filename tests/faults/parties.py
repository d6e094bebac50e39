"""A party that starts round after round through the faults, and the check that each counts once."""

import asyncio
import json
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.faults.tables import call
from tests.harness.api import data_of

MEMBERS = 5
ROUND = {"gameId": "doudizhu", "tableSize": 2, "handSize": 2, "turnSeconds": 1, "seating": "swiss"}

PROBLEMS = {
    "a round is not whole": """
        SELECT round_id FROM parties_place
        WHERE round_id IN (SELECT id FROM parties_round WHERE NOT is_duplicate) GROUP BY 1
        HAVING count(table_id) <> 2 * (
            SELECT count(*) FROM parties_table WHERE round_id = parties_place.round_id)
        UNION SELECT id FROM parties_round WHERE id NOT IN (SELECT round_id FROM parties_table)""",
    "a room and its table are not both there": """
        SELECT coalesce(room_id, id) FROM parties_table
        FULL JOIN (SELECT id FROM rooms_room WHERE party <> '') AS room
        ON id = room_id WHERE id IS NULL OR room_id IS NULL""",
    "a result is not counted as it was played": """
        SELECT game.id FROM matches_match AS game JOIN parties_table AS tab ON tab.room_id = game.room_id
        JOIN matches_player AS player ON player.match_id = game.id
        JOIN parties_place AS place ON place.seat = player.seat
        WHERE game.outcome = 'won' AND NOT (tab.is_over AND (place.forfeited OR place.played AND (
            player.won = place.won OR place.won AND EXISTS (
                SELECT 1 FROM parties_place WHERE table_id = tab.room_id AND forfeited))))
        OR game.outcome = 'running' AND tab.is_over""",
}


class Party:
    """Its members only keep their seats open. The turn clock plays for them."""

    def __init__(self, cluster, rng):
        self.cluster, self.rng, api = cluster, rng, cluster.workers[0].api
        self.members = [api.guest(f"M{number}") for number in range(MEMBERS)]
        self.id = data_of(api.post("parties", self.members[0]))["partyId"]
        for member in self.members[1:]:
            api.post(f"parties/{self.id}/join", member)
        self.is_closing = False
        self.seen = set()
        """Each round's tables, as a member was shown them."""

    async def run(self, http):
        async with asyncio.TaskGroup() as tasks:
            for member in self.members:
                tasks.create_task(self._attend(member))
            while not self.is_closing:
                await call(
                    http,
                    self.rng.choice(self.cluster.workers),
                    self.members[0],
                    "POST",
                    f"parties/{self.id}/rounds",
                    body=ROUND,
                )
                await asyncio.sleep(0.5)

    def problems(self):
        stored = {room for (room,) in self.cluster.sql("SELECT room_id FROM parties_table")}
        found = [f"{what}: {rows}" for what, query in PROBLEMS.items() if (rows := self.cluster.sql(query))]
        return found + [f"lost: the party's table {room}" for room in self.seen - stored]

    async def _attend(self, member):
        while True:
            with suppress(OSError, TimeoutError, WebSocketException):
                url = f"{self.rng.choice(self.cluster.workers).ws_url}/ws/play?token={member.token}"
                async with connect(
                    url, proxy=None, open_timeout=5, close_timeout=0, ping_interval=None
                ) as socket:
                    await self._follow(member, socket)
            await asyncio.sleep(0.3)

    async def _follow(self, member, socket):
        await socket.send(json.dumps({"type": "party.enter", "data": {"party": self.id}}))
        entered = None
        while (frame := json.loads(await asyncio.wait_for(socket.recv(), 12)))["type"] != "error":
            for table in (frame["data"]["round"] or {}).get("tables", ()) if frame["type"] == "party" else ():
                self.seen.add(room := table["roomId"])
                if member.username in table["usernames"] and not table["isOver"] and room != entered:
                    await socket.send(json.dumps({"type": "room.enter", "data": {"room": (entered := room)}}))
