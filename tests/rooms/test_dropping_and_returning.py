"""Sockets that drop, return, are replaced or lose their credentials."""

from copy import copy

from matches.models import Player
from protocols.doudizhu.consumer import DouDizhuPeer
from rooms import actions, seats
from rooms.live.blocking import query
from rooms.models import Room
from tests.harness.api import data_of
from tests.harness.doudizhu import deal, seat_players, start_position
from tests.harness.hall import Phone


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


async def shown_on_api_ws(phone):
    """The same seat on the endgame edition's own protocol, once it has connected there."""
    phone.frames = []
    phone.peer = DouDizhuPeer(phone, phone.peer.scope)
    await phone.peer.connect()
    return phone


async def test_the_server_plays_for_an_absentee_and_nothing_abandoned_lives_for_ever(hall, settings, caplog):
    settings.GRACE_SECONDS = 2
    never_connected = await Phone().sign_in("Nobody")
    await actions.create_room(never_connected.user, actions.NewRoom("doudizhu"), "")
    position = {"deal": deal("3579", "KA"), "turnSeconds": 0}
    gone, staying = await hall.seat("doudizhu", 2, **position)
    abandoned = await hall.seat("doudizhu", 2, **position)
    room_id, abandoned_id = (each.state["room"]["roomId"] for each in (gone, abandoned[0]))
    for phone in (*abandoned, gone):
        phone.peer.disconnect()
    watching = await shown_on_api_ws(copy(staying))

    while not watching.state["lastPlay"]:
        await hall.wait(0.25)
    assert watching.state["players"][0]["isAutoplay"]
    me = (await shown_on_api_ws(copy(gone))).state["players"][0]
    assert (me["isAutoplay"], len(me["cards"])) == (False, 3)
    await gone.connect()
    await gone.do("room.return", room=room_id)
    while to_move := gone.state["toMove"]:
        assert (await (gone if to_move == [gone.state["you"]["seat"]] else staying).move())["type"] == "ok"
    assert gone.state["result"]["reason"] == "won"

    await hall.wait(25)
    assert await query(list, Room.objects.open().values_list("id", flat=True)) == [room_id]
    for phone in (never_connected, *abandoned):
        assert await query(seats.held_by, phone.user) is None
    players = Player.objects.filter(match__room=abandoned_id, match__ended_at__isnull=False)
    assert await query(list, players.values_list("won", flat=True)) == [False, False]
    assert "Traceback" not in caplog.text
