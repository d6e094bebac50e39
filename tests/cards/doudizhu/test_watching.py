"""Watching a Dou Dizhu table, and waiting there for a seat."""

from tests.harness.doudizhu import play_out, seat_players, start, start_position, take_turn


def watch(server, room_id, account=None, password=None):
    socket = server.socket(
        "/api/ws", roomId=room_id, watch=1, **({"token": account.token} if account else {})
    )
    socket.send({"type": "watch", "data": {"password": password}})
    return socket


def test_a_watcher_who_drops_in_mid_hand_changes_nothing(server):
    ann, bob = start_position(server, "3 4", "5 6")
    before = ann.state
    watcher = watch(server, ann.room_id)
    assert watcher.wait_for("state")["data"]["deadline"] == before["deadline"]
    watcher.send({"type": "pass"})
    assert watcher.wait_for("error")["data"]["code"] == "not_member"
    watcher.drop()
    take_turn([ann, bob])
    assert ann.state["version"] == before["version"] + 1


def test_a_locked_room_shows_nothing_without_its_password(server):
    (ann,) = seat_players(server, 1, maxPlayers=2, password="sesame")
    watcher = watch(server, ann.room_id, password="barley")
    assert watcher.wait_for("error")["data"]["code"] == "wrong_password"
    assert watcher.all("state") == []
    assert server.api.get(f"rooms/{ann.room_id}/chat", server.api.guest())["reason"] == "not_member"
    watcher.send({"type": "watch", "data": {"password": "sesame"}})
    assert watcher.wait_for("state")["data"]["id"] == ann.room_id


def test_the_first_watcher_to_ask_gets_the_seat_when_the_game_ends(server):
    players = start(seat_players(server, 2, maxPlayers=3, handSize=1))
    second, first = (
        watch(server, players[0].room_id, server.api.guest(name)) for name in ("Second", "First")
    )
    for watcher in (first, second):
        watcher.send({"type": "sit", "requestId": "sit"})
        watcher.wait_for(lambda message: message.get("requestId") == "sit")
    play_out(players)
    player_id = first.wait_for("seated")["data"]["playerId"]
    mine = first.wait_for("state")["data"]["players"][2]
    assert (mine["id"], mine["name"], mine["isOnline"]) == (player_id, "First", True)
    players[1].send("leave")
    assert second.wait_for("seated")["data"]["playerId"] != player_id


def test_a_watcher_is_told_when_the_room_closes(server):
    (ann,) = seat_players(server, 1, maxPlayers=2)
    watcher = watch(server, ann.room_id)
    watcher.wait_for("state")
    ann.send("leave")
    assert (watcher.wait_closed(), watcher.seen[-1]["data"]["code"]) == (1000, "room_closed")
