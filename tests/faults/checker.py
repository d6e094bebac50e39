"""Hold what players saw against what the database holds. It reads rows itself, with none of the product."""

import json
from collections import Counter, defaultdict
from itertools import groupby
from typing import NamedTuple

# The database itself notes which process wrote each entry, and who held the lease at that moment.
AUDIT = """
CREATE TABLE audit (room text, seq int, writer text, holder text, epoch int);
CREATE FUNCTION note_writer() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO audit SELECT NEW.room_id, NEW.seq, current_setting('application_name'), worker_id, epoch
    FROM (SELECT) AS one LEFT JOIN cluster_lease ON room_id = NEW.room_id;
    RETURN NULL;
END $$;
CREATE TRIGGER audit AFTER INSERT ON rooms_journalentry FOR EACH ROW EXECUTE FUNCTION note_writer();
"""

MOVES = ("played", "passed", "attacked", "handed_on", "tossed", "judged", "hit")


class Row(NamedTuple):
    seq: int
    at: int
    kind: str
    fact: dict
    request_id: str


class Story:
    """One room's journal: the news that each entry is, and the hands or hp after it."""

    def __init__(self, rows):
        self.rows, self.news, self.scores, self.matches = rows, [], {}, {}
        self._names, self._score, self._match = {}, {}, None
        for row in rows:
            if news := self._read(row.kind, row.fact):
                self.news.append((row.seq, news))
            self.scores[row.seq] = list(self._score.values())

    def _read(self, kind, fact):  # noqa: C901 (one case a fact)
        name, stats = self._names.get, self.matches.get(self._match)
        match kind:
            case "joined":
                self._names[fact["seat"]["id"]] = fact["seat"]["username"]
            case "match_started":
                self._match, play = fact["match_id"], fact["play"]
                self.matches[self._match] = defaultdict(Counter)
                people = play.get("players") or play["fighters"]
                self._score = {each["seat"]: len(each["hand"]) if "hand" in each else 100 for each in people}
            case "played":
                self._score[fact["seat"]] -= len(fact["cards"])
                stats[fact["seat"]]["plays"] += 1
            case "passed":
                stats[fact["seat"]]["passes"] += 1
            case "attacked" | "handed_on":
                claim = fact["claim"]
                self._card = fact.get("card") or self._card
                self._score[claim["seat"]] -= kind == "attacked"
                stats[claim["seat"]]["bluffsMade"] += claim["kind"] != self._card
                return "attack", name(claim["seat"]), name(claim["target"])
            case "tossed":
                return "toss", name(fact["seat"])
            case "judged":
                stats[fact["taker"]]["cardsTaken"] += 1
                return "judge", name(fact["seat"]), fact["verdict"], fact["card"], name(fact["taker"])
            case "hit":
                self._score[fact["target"]] -= fact["damage"]
                hp = self._score[fact["target"]]
                stats[fact["shooter"]].update(damage=fact["damage"], kills=int(not hp))
                stats[fact["target"]]["deaths"] += not hp
                return "hit", name(fact["shooter"]), name(fact["target"]), hp
            case "round_prepared":
                self._score = dict.fromkeys(self._score, 100)
            case "round_ended":
                return "round", fact["winner_team"]
            case "chatted":
                return "chat", fact["text"]
            case "match_ended":
                return "end", self._match
        return None


def news_in(message):
    data = message["data"]
    match message.get("type") or message["event"]:
        case "chat":
            return "chat", data
        case "room-chat-notify" | "match.chat":
            return "chat", data["message"]
        case "gameOver" | "HOBULHO-end-notify":
            return "end", data["matchId"]
        case "match.ended":
            return "end", message["matchUid"]
        case "HOBULHO-attack-notify":
            return "attack", data["userId"], data["targetId"]
        case "HOBULHO-toss-notify":
            return "toss", data["userId"]
        case "HOBULHO-judge-notify":
            return "judge", data["userId"], data["verdict"], data["card"], data["takerId"]
        case "player.damaged":
            return "hit", data["byUsername"], data["username"], data["hp"]
        case "round.ended":
            return "round", data["winnerTeamId"]
    return None


def state_in(message):
    """Its version, and each player's number of cards or hp, where it shows a running game."""
    data = message["data"]
    match message.get("type") or message["event"]:
        case "state":
            return data["version"], data["state"] == 1 and [each["cardCount"] for each in data["players"]]
        case "HOBULHO-state-notify":
            return data["version"], [each["cardCount"] for each in data["players"]]
        case "room-state-notify":
            return data["version"], None
        case "match.stateChanged":
            is_running = data["state"].startswith("ROUND")
            return data["version"], is_running and [each["hp"] for each in data["players"]]
    return None


def read_stories(cluster):
    rows = cluster.sql(
        "SELECT room_id, seq, at, kind, data, request_id FROM rooms_journalentry ORDER BY 1, 2"
    )
    return {
        room: Story([Row(seq, at, kind, json.loads(data), asked) for _, seq, at, kind, data, asked in group])
        for room, group in groupby(rows, lambda row: row[0])
    }


def check_session(story, messages):
    """From its first state on, a connection sees exactly what the journal holds: once, in order, no gaps."""
    states = list(filter(None, map(state_in, messages)))
    if not states:
        return
    versions = [version for version, _ in states]
    if versions != sorted(versions):
        yield f"order: versions went back: {versions}"
    for version, score in states:
        if version not in story.scores or (score and score != story.scores[version]):
            yield f"lost: version {version} showed {score}, and the journal has {story.scores.get(version)}"
    seen = list(filter(None, map(news_in, messages)))
    due = [(seq, news) for seq, news in story.news if seq > versions[0]]
    if seen != [news for _, news in due[: len(seen)]]:
        yield f"lost: after version {versions[0]} it saw {seen}, and the journal has {due[: len(seen) + 1]}"
    # The socket may have died among the messages of the last version, but not before.
    complete = max((version for version in versions if version < versions[-1]), default=0)
    if missed := [news for seq, news in due[len(seen) :] if seq <= complete]:
        yield f"gap: it never saw {missed}"
    for row in story.rows[versions[0] : complete]:
        if row.kind in ("played", "passed") and not {row.seq, row.seq + 1} & set(versions):
            yield f"gap: it never saw the move at {row.seq}"


def check_story(story):
    if [row.seq for row in story.rows] != list(range(1, len(story.rows) + 1)):
        yield "order: the journal has a hole"
    applied = Counter(
        asked for asked, _ in {(row.request_id, row.at) for row in story.rows if row.request_id}
    )
    applied.update(row.fact["text"] for row in story.rows if row.kind == "chatted")
    if twice := [each for each, times in applied.items() if times > 1]:
        yield f"twice: {twice}"
    marks = [row.kind for row in story.rows if row.kind in ("match_started", "match_ended")]
    if marks != ["match_started", "match_ended"] * len(story.matches):
        yield f"finalised: starts and ends do not pair up: {marks[-4:]}"


def check_writers(cluster):
    for room, seq, writer, holder in cluster.sql("SELECT room, seq, writer, holder FROM audit"):
        if holder is None or holder.split("-")[-2] != writer:
            yield f"two writers: process {writer} wrote entry {seq} of {room}, whose lease was {holder}'s"
    for room, epoch in cluster.sql(
        "SELECT room, epoch FROM audit GROUP BY 1, 2 HAVING count(DISTINCT writer) > 1"
    ):
        yield f"two writers: {room} in epoch {epoch}"


def check_records(cluster, stories):
    journaled = {match: stats for story in stories.values() for match, stats in story.matches.items()}
    finished = {match for (match,) in cluster.sql("SELECT id FROM matches_match WHERE ended_at IS NOT NULL")}
    if differing := finished ^ journaled.keys():
        yield f"finalised: the records and the journal differ on {differing}"
    careers = defaultdict(Counter)
    for match, seat, user, stats in cluster.sql(
        "SELECT match_id, seat, user_id, stats FROM matches_player "
        "JOIN matches_match ON match_id = matches_match.id "
        "WHERE ended_at IS NOT NULL AND reason <> 'interrupted'"
    ):
        careers[user].update(stats, played=1)
        counted = journaled.get(match, {}).get(seat, Counter())
        keys = stats.keys() & {"plays", "passes", "bluffsMade", "cardsTaken", "damage", "kills", "deaths"}
        if not keys or any(stats[key] != counted[key] for key in keys):
            yield f"statistics: {match} records {stats}, and its journal gives {dict(counted)}"
    for user, played, stats in cluster.sql("SELECT user_id, played, stats FROM matches_career"):
        if Counter(stats, played=played) != careers[user]:
            yield f"statistics: user {user} has {played} games and {stats}, against {dict(careers[user])}"


def check(cluster, stories, sessions):
    """Every problem found. Each begins with its kind."""
    problems = [*check_writers(cluster), *check_records(cluster, stories)]
    for room, story in stories.items():
        problems += [f"{problem} (room {room})" for problem in check_story(story)]
    for room, messages in sessions:
        problems += [f"{problem} (room {room})" for problem in check_session(stories[room], messages)]
    return problems
