"""The whole party, its changes, or one's own place; and chat that is made up for."""

import pytest

from accounts import blocks
from club.parties import chat, membership, news
from gamehall_client.changes import changed
from rooms.live.blocking import query
from tests.harness.evening import Evening, heard
from tests.harness.hall import Phone


async def test_a_brief_socket_hears_only_of_its_own_place_and_only_when_it_changes(hall):
    evening = await Evening(hall).gather(4, brief=True)
    first, second = await evening.start("mixed")
    await evening.settle()
    phone = evening.at(first)[0]
    await evening.play(second)
    await query(membership.sit_out, evening.party.id, evening.at(second)[0].user.pk, True)
    await evening.settle()
    assert [you["roomId"] for you in heard(phone, "party.you")] == [None, first["roomId"]]

    winner, _ = await evening.play(first)
    await evening.settle()
    you = heard(phone, "party.you")[2]
    assert (you["roomId"], you["outcome"]) == (None, "won" if phone is winner else "lost")
    await evening.leave(phone)
    await evening.settle()
    assert (heard(phone, "party"), heard(phone, "party.removed")[0]["reason"]) == ([], "left")


async def test_the_changes_add_up_to_every_whole_party_of_an_evening(hall):
    evening = await Evening(hall).gather(5)
    await evening.settle()
    whole, thrifty = [await Phone().sign_in("Screen") for _ in range(2)]
    await evening.arrive(whole)
    await evening.arrive(thrifty, changes=True)
    while not (await evening.read())["champion"]:
        for table in await evening.start():
            await evening.settle()
            await evening.play(table)
            await evening.settle()
    await evening.leave(evening.phones[1])
    await evening.settle()
    for table in await evening.start("swiss", options={"handSize": 2}):
        await evening.settle()
        await evening.end(table)
    for table in await evening.start("swiss", "hearts", 4, {}, duplicate=True, split=True):
        await evening.settle()
        await evening.end(table)
    await evening.settle()

    (state,) = states = heard(thrifty, "party")
    for change in heard(thrifty, "party.changes"):
        states.append(state := changed(state, change))
    assert states == heard(whole, "party") and len(states) > 8


@pytest.mark.parametrize("loss_is_noticed", [True, False])
async def test_chat_whose_news_was_lost_between_workers_arrives_once_and_in_order(
    hall, monkeypatch, loss_is_noticed
):
    evening = await Evening(hall).gather(3)
    ann, bo, blocker = evening.phones
    await query(blocks.block, blocker.user, ann.user)
    monkeypatch.setattr(blocks, "hides", lambda *pair: pair == (blocker.user.pk, ann.user.pk))
    with monkeypatch.context() as redis_is_away:
        redis_is_away.setattr(news, "publish", lambda *_: None)
        await query(chat.say, evening.party.id, ann.user.pk, "lost", None)
    if loss_is_noticed:
        hall.hub.topics.report_loss()
        while not heard(bo, "party.chat"):
            await hall.wait(0.25)
    await bo.ask("party.chat", message="next")
    await evening.settle()
    assert [line["message"] for line in heard(bo, "party.chat")] == ["lost", "next"]
    assert [line["message"] for line in heard(blocker, "party.chat")] == ["next"]
    assert [line.message for line in await query(chat.history, evening.party.id, blocker.user.pk)] == ["next"]
