"""Whole games and single commands on /api/ws, against a real server."""

import json
import time

import pytest

from tests.harness.api import data_of
from tests.harness.doudizhu import Player, deal, play_out, seat_players, start, start_position, take_turn


@pytest.mark.parametrize("count", [2, 4, 10])
def test_a_client_that_knows_only_the_document_plays_a_whole_game(server, count):
    players = start(seat_players(server, count))
    assert [player["name"] for player in players[0].state["players"]] == [each.name for each in players]
    assert {len(each.me["cards"]) for each in players} == {min(10, 55 // count)}

    results = play_out(players)

    winner = next(each for each in players if each.me["cardCount"] == 0)
    assert [result["winnerId"] == each.player_id for each, result in zip(players, results, strict=True)] == [
        each is winner for each in players
    ]
    final, over = winner.socket.seen[-2:]
    assert (final["type"], final["data"]["state"], final["data"]["roundCount"]) == ("state", 2, 1)
    assert final["data"]["matchId"] == over["data"]["matchId"]
    assert abs(over["timestamp"] - time.time()) < 600
    start(players)
    assert (winner.is_on_turn, winner.state["roundCount"]) == (True, 2)


def test_nothing_that_reaches_a_player_holds_the_cards_or_the_secret_of_another(server):
    players = start(seat_players(server, 3))
    ann, *others = players
    watcher = server.socket("/api/ws", roomId=ann.room_id, watch=1)
    watcher.send({"type": "watch"})
    watcher.wait_for("state")
    others[0].send("chat", "hello")
    rest = [server.api.get(path) for path in ("rooms", f"rooms/{ann.room_id}", f"rooms/{ann.room_id}/chat")]
    pages = [server.http.get(path).text for path in ("/", f"/rooms/{ann.room_id}/watch")]
    play_out(players)
    watcher.wait_for("gameOver")

    for socket, own in ((ann.socket, ann.player_id), (watcher, None)):
        shown = [each for message in socket.all("state") for each in message["data"]["players"]]
        assert [each for each in shown if each["cards"] and each["id"] != own] == []
    everything = json.dumps([ann.socket.seen, watcher.seen, rest, pages, server.log])
    assert [other.name for other in others if other.player_id in everything] == []
    assert ann.player_id not in json.dumps([watcher.seen, rest, pages, server.log])


def test_a_public_id_opens_nothing(server):
    ann, bob = seat_players(server, 2)
    public_id = ann.state["players"][1]["id"]
    elsewhere = server.api.create_room(playerName="Cy")
    for room_id, player_id in (
        (ann.room_id, public_id),
        (elsewhere["roomId"], bob.player_id),
        (ann.room_id, ""),
    ):
        intruder = server.socket("/api/ws", roomId=room_id, playerId=player_id)
        assert intruder.wait_closed() == 4401
        assert [message["type"] for message in intruder.seen] == ["error"]
    assert server.socket("/api/ws", roomId=ann.room_id).wait_closed() == 4401
    assert server.api.post(f"rooms/{ann.room_id}/leave", playerId=public_id)["status"] == 401


def test_a_refusal_goes_to_its_sender_alone_and_changes_nothing(server):
    ann, bob = start_position(server, "34", "56")
    version = ann.state["version"]
    assert bob.refused("pass") == "not_your_turn"
    assert ann.refused("pass") == "must_lead"
    assert ann.refused("play", {"cards": bob.cards("5")}) == "cards_not_held"
    assert ann.refused("play", {"cards": ann.cards("34")}) == "invalid_combination"
    assert ann.refused("play", {"cards": ann.cards("3")}, playerId=bob.player_id) == "wrong_identity"
    assert ann.refused("play", {"cards": ann.cards("3")}, roomId="a" * 16) == "wrong_identity"
    assert ann.refused("play", {"cards": ann.cards("3")}, version=version - 1) == "stale_version"
    assert ann.refused("ready", {"ready": False}) == "game_in_progress"
    take_turn([ann, bob], version=version)
    assert bob.state["version"] == version + 1
    assert len(bob.socket.all("error")) == 1


def test_cards_may_come_in_any_order_and_with_numbers_as_text(server):
    ann, bob = start_position(server, "34567 9", "8")
    cards = [{"suit": str(card["suit"]), "value": f" {card['value']}"} for card in ann.cards("75364")]
    ann.send("play", {"cards": cards, "unknown": 1})
    last = bob.wait_state(lambda state: state["lastPlay"])["lastPlay"]
    assert (last["cardType"], [card["value"] for card in last["cards"]]) == (6, [3, 4, 5, 6, 7])


def test_chat_names_its_speaker_as_each_recipient_knows_them(server):
    ann, bob = seat_players(server, 2)
    ann.send("chat", "  <b>你好</b> 🙂 ", requestId=7)
    mine, theirs = ann.socket.wait_for("chat"), bob.socket.wait_for("chat")
    assert (mine["playerId"], mine["requestId"], mine["data"]) == (ann.player_id, 7, "<b>你好</b> 🙂")
    assert (theirs["playerId"], "requestId" in theirs) == (bob.state["players"][0]["id"], False)
    history = data_of(server.api.get(f"rooms/{ann.room_id}/chat"))["messages"]
    assert [(line["name"], line["message"]) for line in history] == [("P0", "<b>你好</b> 🙂")]


def test_a_repeated_request_gets_the_state_and_is_not_applied_again(server):
    ann, bob = start_position(server, "3 9 K", "4 5 6")
    take_turn([ann, bob])
    bob.send("pass", requestId="once")
    ann.wait_state(lambda state: state["lastPlay"] is None)
    ann.send("play", {"cards": ann.cards("9")})
    version = bob.wait_state(lambda state: state["players"][0]["cardCount"] == 1)["version"]
    bob.send("pass", requestId="once")
    again = bob.socket.wait_for("state")
    assert (again["requestId"], again["data"]["version"], bob.is_on_turn) == ("once", version, True)


def test_ping_is_answered_with_the_version_and_the_time(server):
    (ann,) = seat_players(server, 1, maxPlayers=2)
    ann.socket.send({"type": "ping", "requestId": "p"})
    pong = ann.socket.wait_for("pong")
    assert (pong["requestId"], pong["data"]["version"]) == ("p", ann.state["version"])
    assert abs(pong["data"]["serverTime"] / 1000 - time.time()) < 600


def test_a_hint_is_a_legal_play_and_over_a_rocket_is_a_pass(server):
    ann, bob = start_position(server, "BR 3", "2222 S")
    assert bob.refused("hint") == "not_your_turn"
    ann.send("hint")
    assert all(card in ann.me["cards"] for card in ann.socket.wait_for("hint")["data"]["cards"] or [None])
    ann.send("play", {"cards": ann.cards("BR")})
    bob.wait_state(lambda state: state["lastPlay"])
    bob.send("hint")
    assert bob.socket.wait_for("hint")["data"] == {"cards": []}


def test_a_rated_game_has_no_hints(server):
    host = server.api.create_room(server.api.user())
    guest = server.api.join_room(host["roomId"], server.api.user())
    players = start([Player(server, seated, "").connect() for seated in (host, guest)])
    assert next(each for each in players if each.is_on_turn).refused("hint") == "rated_game"


def test_the_clock_plays_for_a_player_who_does_nothing(server):
    ann, bob = start_position(server, "K3", "A4", turnSeconds=5)
    assert 0 < ann.state["deadline"] - ann.state["serverTime"] <= 5000
    assert bob.wait_state(lambda state: state["lastPlay"])["lastPlay"]["cards"][0]["value"] == 3


def test_a_leaver_is_free_at_once_and_the_server_plays_their_hand(server):
    ann, bob = start_position(server, "3 4 6 8", "K", turnSeconds=0)
    ann.send("leave")
    assert ann.socket.wait_closed() == 1000
    assert server.api.create_room(ann.seated["token"])["roomId"] != ann.room_id
    state = bob.wait_state(lambda state: state["lastPlay"])
    assert (state["players"][0]["hasLeft"], state["hostId"]) == (True, bob.player_id)
    assert play_out([bob])[0]["winnerId"] == bob.player_id


def test_a_bot_is_always_ready_and_plays_to_the_end(server):
    ann = Player(server, server.api.create_room(playerName="Ann", deal=deal("3 4", "K A")), "Ann").connect()
    members = data_of(server.api.post(f"rooms/{ann.room_id}/bots", playerId=ann.player_id))["members"]
    assert [member["isBot"] for member in members] == [False, True]
    start([ann])
    ann.simple_move()
    ann.wait_state(lambda state: state["players"][1]["cardCount"] == 1)
    ann.send("pass")
    assert ann.socket.wait_for("gameOver")["data"]["winnerId"] == ann.state["players"][1]["id"]
    assert [player["isReady"] for player in ann.state["players"]] == [False, True]


def test_a_kicked_player_is_told_closed_and_kept_out(server):
    ann, bob = seat_players(server, 2)
    ann.wait_state(lambda state: len(state["players"]) == 2)
    assert bob.refused("kick", {"playerId": bob.state["players"][0]["id"]}) == "not_host"
    ann.send("kick", {"playerId": ann.state["players"][1]["id"]})
    assert (bob.socket.wait_closed(), bob.socket.seen[-1]["data"]["code"]) == (4403, "kicked")
    assert server.api.post(f"rooms/{ann.room_id}/join", bob.seated["token"])["reason"] == "kicked"
