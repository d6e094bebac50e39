"""Hold what every client heard against the journal and the records. Each problem begins with its kind."""

import json
from collections import Counter
from random import Random

import msgspec
from msgspec.structs import replace

from gamehall import facts, wire
from gamehall.game import TurnGame
from rooms import catalog, journal
from rooms.rules import history
from tests.faults.parties import PROBLEMS
from tests.simulation import duplicates

IN_THE_STORE = {
    "two writers: entries written without the lease": "SELECT * FROM audit WHERE writer IS NOT holder",
    "order: a journal has a hole": """
        SELECT room_id FROM rooms_journalentry GROUP BY 1 HAVING max(seq) <> count(*)""",
    "twice: a request was applied again": """
        SELECT room_id, request_id FROM rooms_journalentry WHERE request_id <> ''
        GROUP BY 1, 2 HAVING count(DISTINCT at) > 1""",
    "twice: a forwarded order was applied again": """
        SELECT room_id, forward_id FROM rooms_journalentry WHERE forward_id <> ''
        GROUP BY 1, 2 HAVING count(DISTINCT at) > 1""",
    "result: the records and the journal count different matches": """
        SELECT id FROM rooms_room AS room
        WHERE (SELECT count(*) FROM rooms_journalentry WHERE room_id = room.id AND kind = 'match_ended')
        <> (SELECT count(*) FROM matches_match WHERE room_id = room.id AND ended_at IS NOT NULL)""",
    "result: a career differs from its matches": """
        SELECT * FROM (SELECT user_id, game_id, played, won FROM matches_career WHERE played > 0) FULL JOIN (
            SELECT user_id, game.game_id, count(*) AS matches, sum(won) AS wins
            FROM matches_player JOIN matches_match AS game ON match_id = game.id
            WHERE user_id IS NOT NULL AND ended_at IS NOT NULL AND (reason <> 'interrupted' OR "left")
            GROUP BY 1, 2
        ) USING (user_id, game_id) WHERE played IS NOT matches OR won IS NOT wins""",
    "stuck: a game never ended": "SELECT room_id, game_id FROM matches_match WHERE ended_at IS NULL",
} | {f"result: {what}": query for what, query in PROBLEMS.items()}


class Story:
    """One room's journal, with its latest match after each entry."""

    def __init__(self, room_id, game_id):
        self.game = catalog.game_for(game_id)
        self.entries = journal.between(self.game, room_id, 1)
        self.tables = {entry.seq: table for entry, table in history.replay(self.game, room_id, self.entries)}

    def view(self, version, username, luck=None):
        """With ``luck``, all that is hidden from this user is dealt again first."""
        if (table := self.tables.get(version)) is None:
            return None
        seat = next((each.id for each in table.current.players if each.username == username), None)
        if luck and table.playing:
            play = self.game.redeal(table.current.play, seat, luck)
            table = replace(table, match=replace(table.current, play=play))
        return _as_json(self.game.view_for(table, seat))

    def events(self, after, until):
        return _as_json(wire.events(self.game, self.entries[after:until]))


def check(store, halls):
    problems = [f"{what}: {rows[:3]}" for what, query in IN_THE_STORE.items() if (rows := store.sql(query))]
    stories = {room: Story(room, game) for room, game in store.sql("SELECT id, game_id FROM rooms_room")}
    entries = [entry for story in stories.values() for entry in story.entries]
    lines = Counter(entry.fact.text for entry in entries if isinstance(entry.fact, facts.Chatted))
    problems += [f"twice: {text!r} was said {times} times" for text, times in lines.items() if times > 1]
    heard = [frame for hall in halls for line in hall.transport.lines for frame in line.heard]
    problems += duplicates.check(store, stories, heard)
    applied = {entry.request_id for entry in entries}
    for hall in halls:
        username = hall.me["username"]
        for line in hall.transport.lines:
            found = list(_check_answers(line, applied))
            try:
                found += _check_states(line, username, stories)
            except LookupError as error:  # as when a card is played from a deal that was never stored
                found.append(f"broken: a journal tells of an impossible game: {error!r}")
            problems += [f"{problem} ({hall.me['name']})" for problem in found]
    return problems


def _check_answers(line, applied):
    moves = {frame["requestId"] for frame in line.said if frame["type"] in ("move", "room.chat")}
    for frame in line.heard:
        if frame["type"] == "ok" and frame["requestId"] in moves - applied:
            yield f"lost: request {frame['requestId']} was confirmed, and is not in the journal"


def _check_states(line, username, stories):
    """After a room's first state, a socket hears each event once and in order."""
    latest = {}
    for state in [frame["data"] for frame in line.heard if frame["type"] == "state"]:
        room, version = state["room"]["roomId"], state["version"]
        where, story, before = f"version {version} of {room}", stories.get(room), latest.get(room)
        latest[room] = version
        if story is None or version > len(story.entries):
            yield f"lost: {where} was shown, and is not in the journal"
        elif before is not None and version < before:
            yield f"order: {where} came after version {before}"
        elif isinstance(story.game, TurnGame) and state["room"]["phase"] == "playing":
            yield from _check_view(story, state, username, where)
            starts = [
                entry.seq for entry in story.entries[:version] if isinstance(entry.fact, facts.MatchStarted)
            ]
            on_entering = story.events(max(starts, default=0), version)
            if state["events"] not in (on_entering, story.events(before or 0, version)):
                yield f"lost: the events of {where} are not those since version {before}"


def _check_view(story, state, username, where):
    version = state["version"]
    if state["view"] != story.view(version, username, Random(version)):
        players = [seat["username"] for seat in state["room"]["seats"]]
        if state["view"] in [story.view(version, each) for each in players]:
            yield f"leak: {where} showed a hidden card"
        else:
            yield f"lost: {where} showed what the journal does not hold"


def _as_json(value):
    return json.loads(msgspec.json.encode(value))
