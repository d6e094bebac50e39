"""A sleeping laptop, a database that is away, a restart and a broken game, in one process on a fake clock."""

from copy import copy

import pytest

from accounts.models import User
from cards.doudizhu.game import GAME
from gamehall.refusal import Refusal
from matches.models import Match
from rooms.erasure import erase_deleted_users
from rooms.live import transactions
from rooms.live.blocking import query
from rooms.live.refusals import Outage
from rooms.models import JournalEntry, Room
from tests.harness.doudizhu import deal

POSITION = {"deal": deal("3579", "468T"), "turnSeconds": 20}


async def test_a_turn_clock_moves_for_a_player_at_its_deadline_and_no_sooner(hall):
    ann, _ = await hall.seat("doudizhu", 2, **POSITION)
    await hall.wait(19.75)
    assert ann.events == []
    await hall.wait(0.5)
    assert [(event["kind"], event["auto"]) for event in ann.events] == [("play", True)]


async def test_after_a_laptops_sleep_clocks_and_grace_periods_start_afresh(hall, caplog):
    ann, bo = await hall.seat("doudizhu", 2, **POSITION)
    bo.peer.disconnect()
    await hall.wait(15)
    await hall.jump(90)
    await hall.wait(19)
    assert (ann.events, ann.state["room"]["seats"][1]["isAbsent"]) == ([], False)
    assert "stood still for 90 s" in caplog.text


async def test_an_arena_round_is_not_won_on_time_during_a_sleep(hall):
    ann, *_ = phones = await hall.seat("arena", 4, roundSeconds=30, prepSeconds=0, roundsToWin=1)
    for index, seat in enumerate(ann.state["room"]["seats"]):
        await ann.do("room.team", seat=seat["seat"], team=1 + index % 2)
    for phone in phones:
        await phone.ask("room.ready")
    await hall.wait(5)
    await hall.jump(90)
    await hall.wait(20)
    assert (ann.state["view"]["stage"], ann.state["view"]["round"]) == ("ROUND_ONGOING", 1)


async def test_no_clock_runs_while_nothing_can_be_saved(hall, monkeypatch):
    ann, _ = await hall.seat("doudizhu", 2, **POSITION)
    await hall.wait(15)
    with monkeypatch.context() as outage:
        outage.setattr(transactions, "save", lambda changes, _: [Outage() for _ in changes])
        assert (await ann.move())["data"]["code"] == "unavailable"
        await hall.wait(30)
        assert not hall.hub.is_saving
    await hall.wait(18)
    assert (ann.events, hall.hub.is_saving) == ([], True)
    assert (await ann.move())["type"] == "ok"


async def test_a_commit_of_unknown_outcome_is_found_and_not_made_twice(hall, monkeypatch):
    ann, bo = await hall.seat("doudizhu", 2, **POSITION)
    save, move = transactions.save, (await ann.do("legal"))["moves"][0]
    with monkeypatch.context() as doubt:
        doubt.setattr(transactions, "save", lambda changes, write: [Outage() for _ in save(changes, write)])
        assert (await ann.ask("move", request_id="mine", move=move))["data"]["code"] == "unavailable"
    await hall.wait(2)
    await ann.do("move", request_id="mine", move=move)
    assert [event["kind"] for event in bo.events] == ["play"]


async def test_a_restart_gives_back_the_hand_and_a_whole_turn(hall):
    ann, bo = await hall.seat("doudizhu", 2, **POSITION)
    await ann.move()
    await hall.wait(19)
    before = bo.state
    await hall.stop()
    await hall.jump(600)
    await hall.start()
    await bo.connect()
    await bo.do("room.enter", room=before["room"]["roomId"])
    assert bo.state["view"] == before["view"]
    assert bo.state["deadline"] - bo.state["serverTime"] > 19_000


async def test_a_games_own_bug_interrupts_its_match_and_nobody_is_kept_seated(hall, monkeypatch, caplog):
    ann, bo = await hall.seat("doudizhu", 2, **POSITION)
    cy, _ = await hall.seat("HOBULHO", 2)
    monkeypatch.setattr(type(GAME), "outcome", lambda *_: 1 / 0)
    await ann.do("room.leave")
    assert bo.state["result"]["reason"] == "interrupted"
    assert "The game doudizhu failed" in caplog.text
    assert cy.state["room"]["phase"] == "playing"


async def test_an_unreadable_room_is_set_aside_with_its_data_and_its_players_are_free(hall, caplog):
    ann, bo = await hall.seat("doudizhu", 2, **POSITION)
    await ann.move()
    room_id = ann.state["room"]["roomId"]
    await hall.stop()
    journal = JournalEntry.objects.filter(room=room_id)
    await query(lambda: journal.filter(kind="played").update(kind="from_the_future"))
    entries = await query(journal.count)
    await hall.start()

    assert f"Room {room_id} of doudizhu cannot be read" in caplog.text
    assert (await query(Room.objects.get)).set_aside
    assert (await query(Match.objects.get)).outcome == Match.Outcome.INTERRUPTED
    await ann.connect()
    assert ann.frames[0]["data"]["seat"] is None
    await query(User.objects.filter(pk=bo.user.pk).delete)
    await erase_deleted_users()
    assert (await query(journal.count), await query(journal.filter(data__contains="P1").count)) == (
        entries,
        0,
    )


async def test_in_a_cluster_a_return_that_may_have_waited_out_a_stall_is_asked_for_again(hall, settings):
    """It could be from an abandoned socket or from the newest, so it neither wins nor loses the seat."""
    ann, _ = await hall.seat("doudizhu", 2, **POSITION)
    room_id, other = ann.state["room"]["roomId"], copy(ann)
    await other.connect()
    await hall.jump(30)
    settings.CLUSTERED = True
    answer = await other.ask("room.enter", room=room_id)
    settings.CLUSTERED = False
    assert answer["data"]["code"] == "unavailable"
    assert not other.peer.ended and not ann.peer.ended

    await hall.wait(1)
    await other.do("room.enter", room=room_id)
    assert ann.peer.ended


async def test_of_two_sockets_the_one_that_asked_later_keeps_the_seat_whichever_is_heard_last(hall):
    ann, _ = await hall.seat("doudizhu", 2, **POSITION)
    await (overtaken := copy(ann)).connect()
    overtaken.peer.spoke_at -= 1
    with pytest.raises(Refusal, match="open somewhere else"):
        await overtaken.peer.enter(ann.state["room"]["roomId"], ann.peer.seat)
    assert overtaken.peer.ended and not ann.peer.ended
