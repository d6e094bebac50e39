"""A replay tells the whole of a finished match, and nothing of a running one."""

from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamehall.facts import Departure
from gamehall.refusal import Refusal
from matches import replays
from rooms import catalog, journal
from rooms.rules.commands import Chat, Interrupt, Leave, Mute, Remove
from tests.harness.doudizhu import deal
from tests.harness.recorded import FOUR, GAMES, RecordedSitting, played

pytestmark = pytest.mark.django_db

MISHAPS = {
    "move": lambda sitting, name: [sitting.step() for _ in range(4) if sitting.table.playing],
    "wait": lambda sitting, name: sitting.wait(61),
    "drop": lambda sitting, name: sitting.drop(name),
    "return": lambda sitting, name: sitting.connect(name),
    "chat": lambda sitting, name: sitting.send(name, Chat("hello")),
    "mute": lambda sitting, name: sitting.send(None, Mute(sitting.ids[name], True)),
    "leave": lambda sitting, name: sitting.send(name, Leave()),
    "ban": lambda sitting, name: sitting.send(None, Remove(sitting.ids[name], Departure.BANNED)),
    "crash": lambda sitting, name: sitting.crash(30),
    "interrupt": lambda sitting, name: sitting.send(None, Interrupt(sitting.table.current.id)),
}
STORIES = st.lists(st.tuples(st.sampled_from(["move", "move", *MISHAPS]), st.sampled_from(FOUR)), max_size=10)


def winners_drawn(game, frame, players):
    """The usernames that the last frame shows as having won."""
    if game == "arena":
        return {each["username"] for each in players if each["team"] == frame.get("winnerTeamId")}
    key = "seat" if game == "doudizhu" else "username"
    return {each["username"] for each in players if each[key] == frame.get("winnerId")}


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 2**32), story=STORIES)
def test_every_replay_ends_on_the_stored_result(client, game, seed, story):
    with transaction.atomic():
        sitting = RecordedSitting(game, *FOUR, seed=seed).start()
        for mishap, name in story:
            with suppress(Refusal):
                if sitting.table.playing:
                    MISHAPS[mishap](sitting, name)
        match = sitting.finish().match

        replay = client.get(f"/api/matches/{match.id}/replay").json()["data"]
        *_, (_, before_end), (end, table) = journal.steps(
            sitting.game, match.room_id, match.first_seq, match.last_seq
        )

        # The rules judge the replayed table afresh, without the result that the journal holds.
        result = sitting.game.outcome(before_end, end.at) or sitting.game.interruption(before_end, end.at)
        stayed = {each["seat"] for each in replay["players"] if not each["left"]}
        assert (result.reason, result.winner_team) == (replay["reason"], replay["winnerTeamId"])
        assert {each.seat: (each.won and each.seat in stayed, each.stats) for each in result.standings} == {
            each["seat"]: (each["won"], each["stats"]) for each in replay["players"]
        }
        assert [each.winner_team for each in result.rounds] == [r["winnerTeamId"] for r in replay["rounds"]]
        assert table.current == sitting.table.current

        first, *_, last = replay["steps"]
        assert (first["kind"], last["kind"]) == ("match_started", "match_ended")
        assert winners_drawn(game, last["frame"], [p for p in replay["players"] if not p["left"]]) == {
            each["username"] for each in replay["players"] if each["won"]
        }
        transaction.set_rollback(True)


def test_all_hands_are_open_and_each_game_of_a_room_has_its_own_replay(client):
    sitting = RecordedSitting("doudizhu", "ana", "ben", deal=deal("3K", "4"))
    first = sitting.start().finish().match
    second = sitting.start().finish().match

    for match in (first, second):
        steps = client.get(f"/api/matches/{match.id}/replay").json()["data"]["steps"]
        assert [player["cards"] for player in steps[0]["frame"]["players"]] == deal("3K", "4")
        assert [step["text"] for step in steps] == [
            "The match starts",
            "ana plays 3♥",
            "ben passes",
            "ana plays K♥",
            "ana wins",
        ]


@pytest.mark.parametrize("game", GAMES)
def test_a_running_match_has_no_replay_for_anyone(visitor, staff, game):
    sitting = RecordedSitting(game, *FOUR).start()
    sitting.step()
    path = f"/matches/{sitting.match.id}"

    for caller in (visitor(), visitor("ana"), staff()):
        for route in ("replay", "marks"):
            assert caller.get(f"/api{path}/{route}").json()["reason"] == "match_running"
        for page in ("replay", "replay.json"):
            reply = caller.get(f"{path}/{page}")
            assert (reply.status_code, "when the match has ended" in reply.text) == (400, True)
        assert [each["stats"] for each in caller.get(f"/api{path}").json()["data"]["players"]] == [{}] * 4


def test_chat_is_replayed_only_to_the_players_and_staff(visitor, staff):
    sitting = RecordedSitting("doudizhu", "ana", "ben").start()
    sitting.send("ana", Chat("my number is 555"))
    path = f"/matches/{sitting.finish().match.id}/replay"

    for address in (path, f"{path}.json", f"/api{path}"):
        heard = ["my number" in each.get(address).text for each in (visitor("ben"), staff(), visitor("eve"))]
        assert heard == [True, True, False]


def test_a_chat_line_does_not_repeat_the_board(visitor):
    def replay_bytes(lines):
        sitting = RecordedSitting(
            "doudizhu", "ana", "ben", seed=lines, deal=deal("3579JK2", "468TQA")
        ).start()
        for _ in range(lines):
            sitting.send("ana", Chat("hello"))
        path = f"/matches/{sitting.finish().disperse().match.id}/replay"
        return [len(visitor("ana").get(address).content) for address in (path, f"/api{path}")]

    for quiet, chatty in zip(replay_bytes(0), replay_bytes(50), strict=True):
        assert 0 < (chatty - quiet) / 50 < 200


def test_the_download_is_the_rest_reply_as_a_file(client):
    match = played("HOBULHO", "ana", "ben")

    file = client.get(f"/matches/{match.id}/replay.json")

    assert file["Content-Disposition"] == f'attachment; filename="gamehall-{match.id}.json"'
    assert file.json() == client.get(f"/api/matches/{match.id}/replay").json()["data"]


def test_a_games_marks_are_given_by_step(client, monkeypatch):
    match = played("doudizhu", "ana", "ben")
    monkeypatch.setitem(replays.MARKERS, "doudizhu", lambda steps: {steps[2][0].seq: "Oops"})

    assert client.get(f"/api/matches/{match.id}/marks").json()["data"] == {
        "marks": [{"step": 2, "text": "Oops"}]
    }


def test_a_match_of_a_game_no_longer_offered_keeps_its_page(client, monkeypatch):
    match = played("HOBULHO", "ana", "ben")
    remaining = catalog.offers()[:1]
    monkeypatch.setattr(catalog, "offers", lambda: remaining)

    assert "bluffsMade" in client.get(f"/matches/{match.id}").text
    assert client.get(f"/api/matches/{match.id}/replay").json()["reason"] == "replay_unavailable"
