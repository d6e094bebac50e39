"""The trick games get what every game gets: ratings, replays, recovery, quick match and parties."""

import pytest
from msgspec import to_builtins

from accounts.models import User
from gamehall.cards import parse
from matches import replays
from matches.models import Match
from rooms.live.blocking import query
from tests.harness import play
from tests.harness.api import data_of
from tests.harness.hall import Phone
from tests.harness.parties import gather, play_round, points


async def play_on(hall, phones, moves):
    for _ in range(moves):
        if movers := [phone for phone in phones if phone.state["you"]["seat"] in phone.state["toMove"]]:
            assert (await movers[0].move())["type"] == "ok"
        elif phones[0].state["result"] is None:
            await hall.jump(1)


@pytest.mark.parametrize("game_id", ["hearts", "spades", "ohhell"])
async def test_a_match_survives_a_restart_and_is_rated_and_told(hall, monkeypatch, game_id):
    sign_in = Phone.sign_in

    async def register(phone, name):
        await sign_in(phone, name)
        await query(lambda: User.objects.filter(id=phone.user.id).update(is_guest=False))
        phone.user.is_guest = False
        return phone

    monkeypatch.setattr(Phone, "sign_in", register)
    phones = await hall.seat(game_id, 4, deals=1, maxCards=3)
    await play_on(hall, phones, 8)
    room, views = phones[0].state["room"], [phone.state["view"] for phone in phones]
    assert (views[0]["phase"], phones[0].state["toMove"], phones[0].state["deadline"]) == ("paused", [], None)
    await hall.stop()
    await hall.start()
    for phone in phones:
        await phone.connect()
        await phone.do("room.enter", room=room["roomId"])
    assert [phone.state["view"]["hand"] for phone in phones] == [view["hand"] for view in views]
    await play_on(hall, phones, 100)

    match = await query(Match.objects.get)
    players = await query(lambda: list(match.players.order_by("rank")))
    assert (players[0].score < players[-1].score) is (game_id == "hearts")
    assert players[0].rating_change > 0 > players[-1].rating_change
    steps = (await query(replays.replay, match, None)).steps
    told = " / ".join(step.text or "" for step in steps)
    assert all(words in told for words in (" plays ", " takes the trick", "Deal 1 is scored: P0 "))


def test_four_who_queue_for_spades_are_seated_as_two_sides(server):
    players = [play.guest(server) for _ in range(4)]
    for player in players:
        data_of(server.api.post("queue", player.account, gameId="spades"))
    for player in players:
        player.enter(data_of(server.api.get("queue", player.account))["roomId"])
    assert list(players[0].wait_phase("playing")["view"]["sides"].values()) == list("1212")
    for player in players:
        player.do("room.leave")


def test_a_party_s_round_of_hearts_is_won_by_the_lowest_scores(server):
    deal = to_builtins([parse(card) for card in ("2♣", "A♣", "Q♠", "3♥")])
    party = play_round(gather(server, 4), "hearts", deal=deal, deals=1, passing=False)
    assert sorted(points(party).values()) == [0, 1, 1, 1]
