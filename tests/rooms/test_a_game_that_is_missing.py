"""The server starts once without a game's plug-in, and then with it again."""

import pytest

from gamehall.refusal import Refusal
from matches.models import Match
from rooms import actions, catalog
from rooms.live import store
from rooms.live.blocking import query
from rooms.rules import commands
from tests.harness.doudizhu import deal

INSTALLED = catalog.offers()


@pytest.fixture
def restart(hall, monkeypatch):
    async def restart(*phones, without=None):
        await hall.stop()
        monkeypatch.setattr(catalog, "offers", lambda: [one for one in INSTALLED if one.game.id != without])
        await hall.start()
        for phone in phones:
            room_id = phone.state["room"]["roomId"]
            await phone.connect()
            await phone.do("room.enter", room=room_id)

    return restart


async def test_its_match_waits_and_goes_on_where_it_was(hall, restart, caplog):
    ann, bo = await hall.seat("doudizhu", 2, deal=deal("3579", "468T"), turnSeconds=20)
    await ann.move()
    before = bo.state["view"]

    await restart(bo, without="doudizhu")
    assert "The game doudizhu is not installed" in caplog.text
    assert (bo.state["room"]["isSuspended"], bo.state["room"]["options"], bo.state["view"]) == (
        True,
        {},
        None,
    )
    assert (await bo.ask("move", move={"kind": "pass"}))["data"]["code"] == "game_unavailable"
    for line in range(store.SNAPSHOT_EVERY):  # a snapshot taken now would lose Ann's move
        await bo.do("room.chat", message=f"waiting {line}")
    for _ in range(400):
        await hall.jump(2.5)

    await restart(ann, bo)
    assert (bo.state["room"]["isSuspended"], bo.state["view"]) == (False, before)
    assert bo.state["deadline"] - bo.state["serverTime"] > 19_000
    assert (await bo.move())["type"] == "ok"


async def test_a_player_may_leave_it_and_sit_elsewhere_and_the_others_play_on(hall, restart):
    ann, bo, cy = await hall.seat("HOBULHO", 3)
    gone = cy.state["you"]["seat"]
    await restart(cy, without="HOBULHO")
    await cy.do("room.leave")
    await actions.create_room(cy.user, actions.NewRoom("doudizhu"), "")

    await restart(without="HOBULHO")
    await restart(ann, bo)
    assert [each["seat"] for each in ann.state["view"]["players"] if each["out"]] == [gone]
    mover = next(each for each in (ann, bo) if [each.state["you"]["seat"]] == ann.state["toMove"])
    assert (await mover.move())["type"] == "ok"
    await bo.do("room.leave")
    assert [each["left"] for each in ann.state["result"]["standings"] if each["seat"] == gone] == [False]


@pytest.mark.parametrize("how", ["closed", "all leave"])
async def test_ending_its_table_ends_the_match_and_frees_the_players(hall, restart, how):
    ann, _ = phones = await hall.seat("HOBULHO", 2)
    room_id = ann.state["room"]["roomId"]
    await restart(without="HOBULHO")
    if how == "closed":  # as a party's organiser and an admin do
        await actions.ask(room_id, commands.Close())
    else:
        for phone in phones:
            await actions.leave_room(phone.user, room_id)

    assert (await query(Match.objects.get)).outcome == Match.Outcome.INTERRUPTED
    await ann.connect()
    assert ann.frames[0]["data"]["seat"] is None
    with pytest.raises(Refusal, match="room not found"):
        await actions.ask(room_id, commands.Look())
