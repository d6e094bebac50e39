"""No-shows, withdrawals, bans and ended tables, through real rooms and the database."""

import pytest
from msgspec import to_builtins

from accounts import sanctions
from club.parties import membership
from gamehall.cards import parse
from gamehall.refusal import Refusal
from rooms.live.blocking import query
from tests.harness.evening import Evening, heard, is_on_turn


async def finalists(evening):
    return [(await evening.play(table))[0] for table in await evening.start()]


async def champion(evening):
    username = (await evening.read())["champion"]
    return username and evening.named(username)


async def test_a_finalist_wins_although_the_bot_of_an_absent_opponent_beats_them(hall):
    evening = await Evening(hall).gather(2)
    absent, present = evening.phones
    (table,) = await evening.start(tables=[[absent.user.username, present.user.username]])
    await present.do("room.enter", room=table["roomId"])
    await hall.wait(30)
    while not present.state["result"]:
        await hall.wait(1)
    assert [each["username"] for each in present.state["result"]["standings"] if each["won"]] != [
        present.user.username
    ]
    assert await champion(evening) is present
    rows = [await evening.row(phone) for phone in (present, absent)]
    assert [(row["rank"], row["points"], row["played"]) for row in rows] == [(1, 1, 1), (2, 0, 0)]


@pytest.mark.parametrize("how", ["leaves", "is banned"])
async def test_when_a_finalist_goes_the_other_is_champion_for_good(hall, how):
    evening = await Evening(hall).gather(4)
    going, staying = await finalists(evening)
    await (evening.leave(going) if how == "leaves" else query(sanctions.ban, going.user))
    assert await champion(evening) is staying
    assert (await evening.row(staying))["points"] == 2
    assert (await evening.read())["organiser"] != going.user.username

    await query(sanctions.unban, going.user)
    await query(membership.join, going.user, evening.party, "")
    await evening.leave(staying)
    assert await champion(evening) is staying


async def test_a_finalist_who_sits_out_gives_way_only_when_the_final_is_started(hall):
    evening = await Evening(hall).gather(4)
    both = await finalists(evening)
    for phone in both:
        await query(membership.sit_out, evening.party.id, phone.user.pk, True)
    with pytest.raises(Refusal, match="nobody who is left in the knockout"):
        await evening.start()
    await query(membership.sit_out, evening.party.id, both[0].user.pk, False)
    assert await champion(evening) is None
    await evening.start()
    assert (await champion(evening), (await evening.read())["round"]["number"]) == (both[0], 1)


async def test_a_table_that_the_organiser_ends_is_played_again_while_the_others_wait(hall):
    evening = await Evening(hall).gather(4, brief=True)
    first, second = await evening.start()
    winner, loser = await evening.play(first)
    await evening.sit_down(second)
    await evening.end(second)
    await evening.settle()
    assert await champion(evening) is None
    told = [heard(phone, "party.you")[-1] for phone in (winner, loser, evening.at(second)[0])]
    assert [(you["outcome"], you["isKnockedOut"]) for you in told] == [
        ("won", False),
        ("lost", True),
        ("void", False),
    ]

    (again,) = await evening.start()
    assert again["usernames"] == second["usernames"]
    assert (await evening.read())["round"]["waiting"] == [winner.user.username]
    other, _ = await evening.play(again)
    assert (await evening.row(winner))["points"] == 1
    (final,) = await evening.start()
    await evening.end(final)
    (final,) = await evening.start()
    assert set(evening.at(final)) == {winner, other}
    last, _ = await evening.play(final)
    assert await champion(evening) is last


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_bye_is_a_point_only_for_somebody_who_is_online_during_its_round(hall, comes_back):
    evening = await Evening(hall).gather(3)
    *players, offline = evening.phones
    await evening.drop(offline)
    names = [phone.user.username for phone in players]
    (table,) = await evening.start("swiss", tables=[names], byes=[offline.user.username])
    if comes_back:
        await evening.arrive(offline)
    await evening.play(table)
    await evening.arrive(offline)
    row = await evening.row(offline)
    assert (row["points"], row["rank"] == 3) == (comes_back, not comes_back)


async def test_at_hearts_penalties_count_against_a_player_and_an_absentee_gets_the_worst(hall):
    evening = await Evening(hall).gather(4)
    hands = [to_builtins(parse(hand)) for hand in ("2C", "QS", "AC", "5H")]
    names = [phone.user.username for phone in evening.phones]
    options = {"deal": hands, "deals": 1, "passing": False}
    (table,) = await evening.start("mixed", "hearts", 4, options, tables=[names])
    absent, *present = evening.phones
    for phone in present:
        await phone.do("room.enter", room=table["roomId"])
    while not present[0].state["result"]:
        await hall.wait(1)
        for phone in filter(is_on_turn, present):
            await phone.move()
    rows = [await evening.row(phone) for phone in (absent, *present)]
    assert [(row["score"], row["rank"]) for row in rows] == [(-14, 4), (0, 1), (-14, 3), (0, 1)]
