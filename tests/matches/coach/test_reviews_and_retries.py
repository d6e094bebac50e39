"""Reviews and retries of recorded matches, in a hall on a fake clock."""

import asyncio
import json
from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from django.db import connection
from django.test import Client
from django.utils import timezone
from limits import RateLimitItemPerMinute
from msgspec import to_builtins

from accounts import limits
from accounts.actions import issue_token
from gamehall.cards import PlayCards, parse
from gamehall_client import connect
from matches import pruning
from matches.coach import working
from matches.coach.models import Decision, Review
from rooms import journal
from rooms.live.blocking import query
from rooms.models import JournalEntry, Room
from tests.harness import play
from tests.harness.doudizhu import deal
from tests.harness.hall import Phone
from tests.harness.recorded import FOUR, RecordedSitting, played, user_named


@pytest.fixture(autouse=True)
def _think_in_this_process(monkeypatch):
    async def think(work):
        return work()

    monkeypatch.setattr(working, "_think", think)


def thrown_game(**options):
    """Ana could have won with her kings first."""
    hands = [parse("3♥ K♥ K♠"), parse("4♥")]
    sitting = RecordedSitting("doudizhu", "ana", "ben", deal=hands, **options).start()
    sitting.send("ana", PlayCards(parse("3♥")))
    sitting.send("ben", PlayCards(parse("4♥")))
    return sitting.disperse()


def call(method, path, user=None, language="en", **data):
    client = Client(headers={"Accept-Language": language})
    if user:
        client.force_login(user_named(user), "accounts.passwords.Backend")
    how = {"content_type": "application/json"} if method == "post" else {}
    return getattr(client, method)(f"/api/{path}", data, **how).json()


async def ask(method, path, **data):
    """A view's thread reaches the hall's loop, as under a server."""

    def call_and_close():
        try:
            return call(method, path, **data)
        finally:
            connection.close()  # the test client keeps it, and PostgreSQL's pool would run dry

    return await sync_to_async(call_and_close, thread_sensitive=False)()


async def reviewed(sitting, name, **how):
    path = f"matches/{sitting.table.current.id}/review"
    while (review := (await ask("get", path, seat=sitting.ids[name], **how))["data"])["status"] == "pending":
        assert 0 <= review["progress"] < 1
        await asyncio.sleep(0)
    return review


async def test_a_review_marks_the_loss_and_is_stored_once_in_no_language(hall):
    sitting = await query(thrown_game)
    review = await reviewed(sitting, "ana")

    (decision,) = review["decisions"]
    assert (decision["step"], decision["grade"], review["progress"]) == (1, "blunder", 1)
    assert decision["move"] == {"kind": "play", "cards": to_builtins(list(parse("3♥")))}
    assert decision["best"] == {"kind": "play", "cards": to_builtins(list(parse("K♥ K♠")))}
    assert "ben has only 1 card left" in decision["text"]
    assert review["marks"] == [
        {"step": 1, "text": "This threw away a forced win: with open hands, K♥ K♠ wins."}
    ]

    assert await reviewed(sitting, "ana") == review
    (french,) = (await reviewed(sitting, "ana", language="fr"))["decisions"]
    assert french["text"] != decision["text"]
    assert french | {"text": ""} == decision | {"text": ""}
    await query(lambda: user_named("ben").delete())
    assert "Anonymous has only 1 card left" in (await reviewed(sitting, "ana"))["decisions"][0]["text"]
    assert await query(Decision.objects.count) == 1


async def test_a_loser_who_made_no_mistake_was_only_unlucky(hall):
    def lose():
        sitting = RecordedSitting("doudizhu", "ana", "ben", deal=[parse("3♥ A♥"), parse("2♥")]).start()
        sitting.send("ana", PlayCards(parse("A♥")))
        sitting.send("ben", PlayCards(parse("2♥")))
        return sitting

    review = await reviewed(await query(lose), "ana")
    assert [each["grade"] for each in review["decisions"]] == ["best"]
    assert review["text"].startswith("Only unlucky")


async def test_a_review_that_a_restart_cut_short_goes_on_to_the_same_end(hall):
    sitting = await query(lambda: RecordedSitting("HOBULHO", "ana", "ben", seed=1).start().finish())
    whole = await reviewed(sitting, "ana")
    assert len(whole["decisions"]) > 2

    def cut_short():
        Decision.objects.filter(step__gt=whole["decisions"][1]["step"]).delete()
        Review.objects.update(is_ready=False, claimed_until=timezone.now())

    await query(cut_short)
    assert await reviewed(sitting, "ana") == whole


async def test_a_review_is_pruned_with_its_match(hall):
    sitting = await query(thrown_game)
    await reviewed(sitting, "ana")
    journals = pruning.WITH_JOURNALS[0]
    await query(lambda: journals.delete(journals.older_than(timezone.now() + timedelta(days=1))))

    assert (await query(Review.objects.count), await query(Decision.objects.count)) == (0, 0)
    reply = await ask("get", f"matches/{sitting.table.current.id}/review", seat=sitting.ids["ana"])
    assert reply["reason"] == "replay_unavailable"


def test_each_refusal_names_its_cause(db):
    def refusals(match_id, **data):
        asked = {"step": 1, "playerName": "Eve"} | data
        review, retry = (
            call("get", f"matches/{match_id}/review", **asked),
            call("post", f"matches/{match_id}/retry", **asked),
        )
        assert review["reason"] == retry["reason"]
        return retry["reason"]

    locked, finished = thrown_game(locked=True), thrown_game()
    arena = played("arena", *FOUR)
    running = RecordedSitting("doudizhu", "ana", "ben").start()
    assert refusals(running.match.id, seat=running.ids["ana"]) == "match_running"
    assert refusals(locked.match.id, seat=locked.ids["ana"]) == "match_not_found"
    assert refusals(arena.id, seat=arena.players.first().seat) == "no_review"
    assert refusals(finished.match.id, seat="nobody") == "no_such_player"
    assert refusals(finished.match.id) == "invalid_message"
    for step, words in [
        (0, "from 1 to 3"),
        (-1, "from 1 to 3"),
        (4, "from 1 to 3"),
        (3, "nobody was to move"),
    ]:
        retry = {"step": step, "seat": finished.ids["ana"], "playerName": "Eve"}
        assert words in call("post", f"matches/{finished.match.id}/retry", **retry)["message"]


@pytest.mark.parametrize("game_id", ["landlord", "guandan", "spades", "HOBULHO"])
async def test_a_retry_has_the_position_but_not_the_seed_and_is_as_private_as_its_match(hall, game_id):
    def cut_off():
        names = FOUR[: 3 if game_id == "landlord" else 4]
        sitting = RecordedSitting(game_id, *names, seed=3, locked=True, deals=2).start()
        while sitting.table.version < sitting.match.first_seq + 2:
            sitting.step()
        table, step = sitting.table, sitting.table.version + 1 - sitting.match.first_seq
        sitting.step()
        return sitting.disperse(), table, step

    sitting, table, step = await query(cut_off)
    game, seat = sitting.game, sitting.game.to_move(table)[0]
    opened = (await ask("post", f"matches/{table.current.id}/retry", user="ana", step=step, seat=seat))[
        "data"
    ]
    assert (await ask("get", "rooms"))["data"]["rooms"] == []

    phone = Phone()
    phone._token = await query(lambda: issue_token(user_named("ana")))
    await phone.connect()
    await phone.do("room.enter", room=opened["roomId"])
    await hall.jump(0)
    state, then = phone.state, to_builtins(game.view_for(table, seat))
    assert (state["room"]["phase"], state["room"]["rated"]) == ("playing", False)
    assert state["toMove"] == [state["you"]["seat"]]
    renamed = to_builtins(state["view"])
    for now, before in zip(state["room"]["seats"], table.current.players, strict=True):
        assert (now["isBot"], now["team"]) == (before.id != seat, before.team)
        renamed = json.loads(json.dumps(renamed).replace(now["seat"], before.id))
    assert renamed == json.loads(json.dumps(then))
    assert (await phone.ask("room.configure", roomName="Mine"))["type"] == "error"

    stored = await query(
        lambda: "".join(JournalEntry.objects.filter(room=opened["roomId"]).values_list("data", flat=True))
    )
    assert getattr(table.current.play, "seed", "no seed") not in stored
    (retried,) = await query(journal.load, Room.objects.filter(id=opened["roomId"]))
    assert (await ask("get", f"matches/{retried.current.id}"))["reason"] == "match_not_found"
    own = (await ask("get", f"matches/{retried.current.id}", user="ana"))["data"]
    assert own["retryOf"] == {"matchId": table.current.id, "step": step}


async def test_an_address_may_start_only_so_many_reviews_but_may_read_those_that_exist(
    hall, settings, monkeypatch
):
    sitting = await query(thrown_game)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "REVIEWS", RateLimitItemPerMinute(1, namespace=sitting.table.id))
    await reviewed(sitting, "ana")
    other = await ask("get", f"matches/{sitting.table.current.id}/review", seat=sitting.ids["ben"])
    assert other["reason"] == "rate_limited"
    assert (await reviewed(sitting, "ana"))["status"] == "ready"


async def test_the_python_library_reviews_and_retries(server):
    players = play.start(play.seat_players(server, "doudizhu", 2, deal=deal("3KK", "4")))
    seat = players[0].seat
    play.take_turn(players)
    match_id = play.play_out(players)["matchId"]
    async with connect(server.url, name="Eve") as client:
        while (review := await client.review(match_id, seat))["status"] == "pending":  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        first = review["decisions"][0]
        table = await client.retry(match_id, first["step"], seat)
        advice = await table.advice()
    assert (first["grade"], advice["move"]) == ("blunder", first["best"])
    assert advice["text"].endswith("too few to answer in kind.")
