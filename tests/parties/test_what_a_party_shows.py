"""Walkovers, byes by REST, remembered options and bans, as members and onlookers see them."""

from django.test import Client

from accounts import sanctions
from club.parties import chat
from rooms.live.blocking import query
from tests.harness.api import data_of
from tests.harness.doudizhu import deal
from tests.harness.evening import Evening


async def page(path):
    return (await query(Client().get, path)).content.decode()


async def test_the_match_page_names_a_walkover_although_the_absent_hand_won(hall):
    evening = await Evening(hall).gather(2)
    absent, present = evening.phones
    (table,) = await evening.start(tables=[[absent.user.username, present.user.username]])
    await present.do("room.enter", room=table["roomId"])
    while not present.state["result"]:
        await hall.wait(1)
    shown = await page(f"/matches/{present.state['result']['matchId']}")
    assert "A walkover for P1" in shown and "Won by walkover" in shown
    assert "Lost" not in shown and "A draw" not in shown


def test_a_member_who_uses_rest_alone_gets_the_point_of_a_bye(server):
    ann = data_of(server.api.post("parties", playerName="Ann"))
    route = f"parties/{ann['partyId']}"
    bo, cy = (data_of(server.api.post(f"{route}/join", playerName=name)) for name in ("Bo", "Cy"))
    seating = {"tables": [[ann["username"], bo["username"]]], "byes": [cy["username"]]}
    party = data_of(server.api.post(f"{route}/rounds", ann["token"], gameId="doudizhu", **seating))
    assert {row["name"]: row["points"] for row in party["standings"]} == {"Ann": 0, "Bo": 0, "Cy": 1}
    assert not party["members"][2]["isOnline"]
    data_of(server.api.post(f"{route}/close", ann["token"]))


async def test_a_call_during_the_round_earns_the_bye_of_somebody_whose_socket_had_dropped(hall):
    evening = await Evening(hall).gather(3)
    *players, program = evening.phones

    async def call():
        headers = {"Authorization": f"Bearer {program._token}"}
        await query(lambda: Client().get(f"/api/parties/{evening.party.id}", headers=headers))

    await call()
    await evening.drop(program)
    await evening.start(
        "swiss", tables=[[each.user.username for each in players]], byes=[program.user.username]
    )
    assert (await evening.row(program))["points"] == 0
    await call()
    assert (await evening.row(program))["points"] == 1


async def test_the_party_remembers_the_options_of_each_game_but_no_set_up_cards(hall):
    evening = await Evening(hall).gather(2)
    for game, size, options in (
        ("doudizhu", 2, {"turnSeconds": 10}),
        ("hearts", None, {"passing": "false", "deals": "", "unknown": 1}),
        ("doudizhu", 2, {"turnSeconds": "20", "deal": deal("A", "3")}),
    ):
        await evening.end(*await evening.start("mixed", game, size, options))
    assert (await evening.read())["lastOptions"] == [
        {"gameId": "doudizhu", "options": [["tableSize", 2], ["turnSeconds", 20]]},
        {"gameId": "hearts", "options": [["passing", False]]},
    ]


async def test_a_banned_member_is_not_shown_until_the_ban_ends(hall):
    evening = await Evening(hall).gather(2)
    winner, loser = await evening.play(*await evening.start("mixed"))
    await winner.do("party.chat", message="rude")

    async def shown():
        name, party = winner.user.name, evening.party.id
        return [
            name in [row["name"] for row in (await evening.read())["standings"]],
            f"<bdi>{name}</bdi>" in await page(f"/parties/{party}/record"),
            winner.user.username in await page(f"/parties/{party}/standings.csv"),
            bool(await query(chat.history, party, loser.user.pk)),
        ]

    await query(sanctions.ban, winner.user)
    assert (await shown(), (await evening.row(loser))["rank"]) == ([False] * 4, 1)
    await query(sanctions.unban, winner.user)
    assert await shown() == [True] * 4
