"""Guandan gets what every game gets: ratings, replays, recovery, quick match and parties."""

from operator import itemgetter

from msgspec import to_builtins

from accounts.models import User
from matches import replays
from matches.models import Match
from rooms.live.blocking import query
from tests.harness import play
from tests.harness.api import data_of
from tests.harness.guandan import cards
from tests.harness.hall import Phone
from tests.harness.parties import gather, points, sit_down


async def play_until(hall, phones, is_done):
    while not is_done(phones[0].state):
        if movers := [phone for phone in phones if phone.state["you"]["seat"] in phone.state["toMove"]]:
            moves = (await movers[0].do("legal"))["moves"]
            await movers[0].do("move", move=max(moves, key=lambda move: len(move.get("cards", ()))))
        else:
            await hall.jump(3)


async def test_a_match_survives_a_restart_and_is_rated_and_told(hall, monkeypatch):
    sign_in = Phone.sign_in

    async def register(phone, name):
        await sign_in(phone, name)
        await query(lambda: User.objects.filter(id=phone.user.id).update(is_guest=False))
        phone.user.is_guest = False
        return phone

    monkeypatch.setattr(Phone, "sign_in", register)
    phones = await hall.seat("guandan", 4, deals=2)
    await play_until(hall, phones, lambda state: state["view"]["dealNumber"] == 2)
    room, views = phones[0].state["room"], [phone.state["view"] for phone in phones]
    await hall.stop()
    await hall.start()
    for phone in phones:
        await phone.connect()
        await phone.do("room.enter", room=room["roomId"])
    assert [phone.state["view"] for phone in phones] == views
    await play_until(hall, phones, lambda state: state["result"])

    match = await query(Match.objects.get)
    players = await query(lambda: list(match.players.order_by("rank")))
    assert [each.rating_change > 0 for each in players] == [True, True, False, False]
    told = " / ".join(step.text or "" for step in (await query(replays.replay, match, None)).steps)
    assert all(words in told for words in (" plays ", " is out of cards", "Deal 2 is at level ", "tribute"))


def test_quick_match_is_short_and_the_api_plays_to_a(server):
    players = [play.guest(server) for _ in range(4)]
    for player in players:
        data_of(server.api.post("queue", player.account, gameId="guandan"))
    for player in players:
        player.enter(data_of(server.api.get("queue", player.account))["roomId"])
    assert players[0].wait_phase("playing")["view"]["deals"] == 4
    for player in players:
        player.do("room.leave")
    assert play.start(play.seat_players(server, "guandan", 4))[0].state["view"]["deals"] is None


def test_the_form_offers_lengths_and_starts_from_a_short_one(db, client):
    form = client.get("/new/guandan").text
    assert '<option value="4" selected>4 deals, about 20 minutes</option>' in form
    assert '<option value="0">Until a side passes A</option>' in form


def test_a_party_s_round_is_short_and_won_by_a_side(server):
    members = gather(server, 4)
    deal = to_builtins([cards(name) for name in ("3S", "4S", "5S", "6S")])
    (table,) = members[0].start_round("guandan", deal=deal, level=14)["tables"]
    players = sit_down(members, table)
    assert players[0].state["view"]["deals"] == 4
    for choice in (0, 0, 1):  # a lead, a pass, and the leader's partner goes out too
        play.take_turn(players, itemgetter(choice))
    party = members[0].wait_party(lambda party: party["round"]["isOver"])
    assert [points(party)[name] for name in table["usernames"]] == [1, 0, 1, 0]
