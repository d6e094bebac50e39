"""Sockets that drop, return, are replaced or lose their credentials."""

import pytest

from tests.harness.api import data_of
from tests.harness.doudizhu import Player, play_out, seat_players, start_position
from tests.harness.machine import wait_until


def test_a_host_who_reloads_is_still_host_and_the_old_socket_changes_nothing(server):
    ann, bob = seat_players(server, 2)
    ann.send("ready")
    bob.wait_state(lambda state: state["players"][0]["isReady"])
    old = ann.socket
    ann.connect()
    assert (old.wait_closed(), old.seen[-1]["data"]["code"]) == (4409, "replaced")
    assert (ann.state["hostId"], ann.me["isReady"], ann.me["isOnline"]) == (ann.player_id, True, True)
    bob.send("ready")
    assert bob.wait_state(lambda state: state["state"] == 1)["players"][0]["isOnline"]


def test_a_dropped_player_finds_the_same_hand_and_turn(server):
    ann, bob = start_position(server, "3 9", "4 5")
    before = ann.state
    ann.socket.drop()
    bob.wait_state(lambda state: not state["players"][0]["isOnline"])
    after = ann.connect().state
    assert (after["players"], after["deadline"]) == (before["players"], before["deadline"])


def test_signing_out_closes_the_sockets_of_that_token_only(server):
    ann = server.api.user()
    room_id = server.api.create_room(ann)["roomId"]
    other = data_of(server.api.post("auth/login", username=ann.username, password=ann.password))["token"]
    playing = server.socket("/api/ws", roomId=room_id, token=ann.token)
    watching = server.socket("/api/ws", roomId=room_id, token=other, watch=1)
    playing.wait_for("state")
    watching.send({"type": "watch"})
    watching.wait_for("state")
    data_of(server.api.post("auth/logout", ann))
    assert playing.wait_closed() == 4401
    assert not watching.wait_for("state")["data"]["players"][0]["isOnline"]


@pytest.fixture
def impatient(start_server):
    return start_server(GAMEHALL_GRACE_SECONDS=0.4)


def test_the_server_plays_for_an_absentee_and_nothing_abandoned_lives_for_ever(impatient):
    never_connected = impatient.api.create_room(playerName="Nobody")
    gone, staying = start_position(impatient, "3 5 7 9", "K A", turnSeconds=0)
    abandoned = start_position(impatient, "3 5 7 9", "K A", turnSeconds=0)
    for player in (*abandoned, gone):
        player.socket.drop()

    assert staying.wait_state(lambda state: state["lastPlay"])["players"][0]["isAutoplay"]
    assert not Player.connect(gone).me["isAutoplay"]
    assert len(gone.me["cards"]) == 3
    staying.wait_state(lambda state: state["version"] == gone.state["version"])
    play_out([gone, staying])

    wait_until(lambda: len(data_of(impatient.api.get("rooms"))["rooms"]) == 1, "abandoned rooms to close")
    for seated in (never_connected, *(player.seated for player in abandoned)):
        assert data_of(impatient.api.get("auth/me", seated["token"]))["seat"] is None
    (match,) = data_of(impatient.api.get("matches", username=abandoned[0].seated["username"]))["matches"]
    assert (bool(match["endedAt"]), [player["won"] for player in match["players"]]) == (True, [False, False])
    assert "Traceback" not in impatient.log
