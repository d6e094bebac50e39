"""Duplicate rounds in a simulation: members who try to learn of other tables, and the checks on the cards."""

import json
from collections import defaultdict
from contextlib import suppress

from gamehall_client import Refusal

GAMES = ("landlord", "guandan", "hearts", "spades", "ohhell")
ROUND = {"duplicate": True, "split": True, "deals": 2, "turn_seconds": 5, "bot_level": "easy"}

_RUNNING = """
    SELECT other.room_id FROM parties_table AS own JOIN parties_table AS other USING (round_id)
    WHERE own.room_id = ? AND NOT other.is_over"""
_SEATED_AT = "SELECT 1 FROM rooms_seat WHERE room_id = ? AND username = ?"
_PLACES = "SELECT seat FROM parties_place WHERE table_id = ? ORDER BY id"


class Snoop:
    """A round never starts again once it is over, so whatever is heard while it still runs came too early."""

    def __init__(self, store):
        self.problems = []
        self.tries = 0
        self._store = store

    def listen(self, hall, party):
        def hear(line):
            running = self._store.sql(_RUNNING, line["message"])
            if any(self._store.sql(_SEATED_AT, room, hall.me["username"]) for (room,) in running):
                self.problems.append(
                    f"leak: {hall.me['name']} heard chat from {line['message']} while playing"
                )

        party.on("party.chat", hear)

    async def after(self, hall, table):
        """Having finished, they talk, and ask for what the other tables' players could ask for too."""
        match_id, seat = table.state["result"]["matchId"], table.state["you"]["seat"]

        async def result():
            record = await hall.api("GET", f"matches/{match_id}")
            return any(player["score"] or player["won"] for player in record["players"])

        async def other_table():
            for (room,) in self._store.sql(_RUNNING, table.id):
                return await hall.watch(room)
            return None

        await hall.request("party.chat", {"message": table.id})
        for what, ask in (
            ("its replay", lambda: hall.api("GET", f"matches/{match_id}/replay")),
            ("its result", result),
            ("another table", other_table),
        ):
            self.tries += bool(self._store.sql(_RUNNING, table.id))
            with suppress(Refusal):
                if await ask() and self._store.sql(_RUNNING, table.id):
                    self.problems.append(f"leak: {seat} of {table.id} was shown {what} in mid-round")


def check(store, stories, heard):
    rounds, text = defaultdict(dict), json.dumps(heard)
    for room, story in stories.items():
        seed = story.entries[0].fact.settings.deal_seed
        if not seed:
            continue
        if seed in text:
            yield f"leak: a client heard the seed of {room}"
        ((round_id,),) = store.sql("SELECT round_id FROM parties_table WHERE room_id = ?", room)
        for number, deal in _deals(story).items():
            if rounds[round_id].setdefault(number, deal) != deal:
                yield f"cards: deal {number} at {room} differs from another table's"
        for table in list(story.tables.values())[:1]:
            players = [seat.id for seat in table.current.players]
            if any(
                seat in players and players[at] != seat for at, (seat,) in enumerate(store.sql(_PLACES, room))
            ):
                yield f"cards: a member of {room} was dealt another seat's cards"
    yield from _early_results(heard)


def _early_results(heard):
    for played in filter(None, (frame["data"]["round"] for frame in heard if frame["type"] == "party")):
        has_results = any(table["winners"] or table["shares"] for table in played["tables"])
        if played["duplicate"] and has_results and not played["isOver"]:
            yield f"leak: the party showed a result in mid-round {played['number']}"


def _deals(story):
    """Each deal as it began: the hands in seating order, and which seats moved first."""
    deals = {}
    for table in story.tables.values():
        number = story.game.view(table).deal_number
        if number not in deals:
            seats = [seat.id for seat in table.current.players]
            hands = [story.game.view_for(table, seat).hand for seat in seats]
            deals[number] = hands, [seats.index(seat) for seat in story.game.to_move(table)]
    return deals
