"""Gathering four players into two teams, over real sockets."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.api import data_of
from tests.harness.arena import Client, facing, gather, launch, player


def teams_of(message):
    return [team["players"] for team in message["data"]["teams"]]


def test_a_match_is_created_joined_and_left_as_documented(server):
    alice, bob = Client(server, "Alice"), Client(server, "Bob")
    alice.send({"type": "match.create", "data": {}})
    created, state = alice.receive(), alice.receive()
    uid = alice.match = bob.match = created["matchUid"]
    assert (created["type"], created["roundNumber"]) == ("match.created", 0)
    assert created["data"].items() >= {"creatorUsername": alice.username, "state": "MATCH_STARTING"}.items()
    assert (state["type"], state["matchUid"]) == ("match.stateChanged", uid)
    assert state["data"]["options"] == {
        "roundsToWin": 3,
        "roundSeconds": 120,
        "prepSeconds": 3,
        "intermissionSeconds": 3,
        "map": "yard",
    }

    bob.command("match.join")
    for client in (alice, bob):
        joined = client.receive()
        assert joined["type"] == "match.playerJoined"
        assert (joined["data"]["username"], joined["data"]["teamId"]) == (bob.username, None)
    assert [each["name"] for each in bob.receive()["data"]["players"]] == ["Alice", "Bob"]

    alice.command("team.assign", {"username": bob.username.upper(), "teamId": "1"})
    assert bob.wait_for("team.updated")["data"]["teams"] == [
        {"teamId": 1, "color": "bleu", "players": [bob.username], "score": 0},
        {"teamId": 2, "color": "rouge", "players": [], "score": 0},
    ]

    bob.command("match.leave")
    assert alice.wait_for("match.playerLeft")["data"]["username"] == bob.username
    assert teams_of(alice.receive()) == [[], []]
    assert bob.create()["creatorUsername"] == bob.username


def test_spawns_go_by_order_of_assignment_and_a_repeat_keeps_it(server):
    alice, bob, chloe, david = gather(server)
    for client, team in ((alice, None), (alice, 1), (bob, 1)):
        alice.command("team.assign", {"username": client.username, "teamId": team})
        teams = teams_of(alice.wait_for("team.updated"))
    assert teams == [[bob.username, alice.username], [chloe.username, david.username]]
    alice.command("match.start")
    starting = alice.wait_for("match.stateChanged")
    assert (starting["roundNumber"], starting["data"]["state"]) == (1, "ROUND_STARTING")
    assert [(each["position"], each["rotation"], each["hp"]) for each in starting["data"]["players"]] == [
        ({"x": x, "y": 0, "z": z}, facing(heading), 100)
        for x, z, heading in ((0, 2, 90), (0, 0, 90), (30, 0, 270), (30, 2, 270))
    ]


def test_each_refusal_has_its_code_and_changes_nothing(server):
    alice, bob, chloe, _ = gather(server)
    eve = Client(server, "Eve")
    eve.match = alice.match
    cards = server.api.create_room(playerName="Dealer")["roomId"]
    before = alice.join()
    step = {"position": {"x": 0, "y": 0, "z": 0}, "rotation": facing(0)}
    for client, kind, data, code in (
        (alice, "match.create", {}, "already_in_match"),
        (bob, "match.create", {}, "already_in_match"),
        (eve, "match.join", {}, "match_full"),
        (eve, "match.start", {}, "not_member"),
        (eve, "match.leave", {}, "not_member"),
        (eve, "match.chat", {"message": "hi"}, "not_member"),
        (eve, "match.create", {"roundsToWin": 11}, "invalid_message"),
        (eve, "match.create", {"map": "moon"}, "invalid_message"),
        (bob, "team.assign", {"username": bob.username, "teamId": None}, "not_creator"),
        (bob, "match.start", {}, "not_creator"),
        (bob, "match.kick", {"username": chloe.username}, "not_creator"),
        (bob, "match.transfer", {"username": bob.username}, "not_creator"),
        (alice, "team.assign", {"username": bob.username, "teamId": 3}, "invalid_team"),
        (alice, "team.assign", {"username": bob.username, "teamId": 2}, "team_full"),
        (alice, "team.assign", {"username": eve.username, "teamId": 1}, "not_member"),
        (alice, "team.assign", {"username": bob.username, "teamId": True}, "invalid_message"),
        (alice, "team.assign", {"username": bob.username}, "invalid_message"),
        (alice, "match.chat", {"message": "x" * 501}, "invalid_message"),
        (alice, "match.stateChanged", {"state": "MATCH_ENDED"}, "invalid_message"),
        (alice, "player.move", step, "wrong_state"),
        (alice, "player.shoot", step, "wrong_state"),
    ):
        assert client.refused(kind, data) == code, (kind, data)
    assert eve.refused("match.join", matchUid="0" * 16) == "not_found"
    assert eve.refused("match.join", matchUid=cards) == "not_found"
    assert eve.refused("match.join", matchUid=None) == "invalid_message"
    assert (eve.seen[-1]["matchUid"], eve.seen[-1]["roundNumber"]) == (None, None)
    assert data_of(server.api.get("auth/me", eve.account))["seat"] is None
    assert alice.join() == before
    assert chloe.sync() == []


def test_a_start_needs_four_connected_players_in_two_teams_and_works_once(server):
    alice, bob, _, david = gather(server, prepSeconds=30)
    alice.command("team.assign", {"username": david.username, "teamId": None})
    assert alice.refused("match.start") == "not_ready"
    alice.command("team.assign", {"username": david.username, "teamId": 2})
    bob.drop()
    alice.wait_for("player.connection")
    assert alice.refused("match.start") == "not_ready"
    assert alice.seen[-1]["data"]["message"] == "bob is not connected"

    bob.connect()
    assert player(bob.join(), bob)["teamId"] == 1
    alice.command("match.start")
    assert alice.refused("match.start") == "wrong_state"
    assert alice.refused("team.assign", {"username": bob.username, "teamId": None}) == "wrong_state"
    assert alice.refused("match.kick", {"username": bob.username}) == "wrong_state"
    assert bob.refused("player.shoot", {"rotation": facing(90)}) == "wrong_state"
    assert Client(server, "Eve").refused("match.join", matchUid=alice.match) == "wrong_state"


def test_the_lobby_closes_with_its_creator_unless_they_hand_it_over(server):
    alice, bob, chloe, david = gather(server)
    alice.command("match.transfer", {"username": bob.username})
    assert chloe.wait_for("match.stateChanged")["data"]["creatorUsername"] == bob.username
    alice.command("match.leave")
    assert chloe.wait_for("match.playerLeft")["data"]["username"] == alice.username

    bob.command("match.kick", {"username": david.username})
    assert david.wait_closed() == 4403
    david.connect()
    assert david.refused("match.join") == "kicked"

    chloe.sync()
    bob.command("match.leave")
    assert (chloe.receive()["type"], chloe.seen[-1]["data"]) == ("match.closed", {"reason": "creator_left"})
    assert chloe.refused("match.join") == "not_found"
    assert chloe.create()["state"] == "MATCH_STARTING"


def test_a_crowd_racing_for_the_last_place_seats_one(server):
    alice, *_, david = gather(server)
    david.command("match.leave")
    alice.wait_for("match.playerLeft")
    crowd = [Client(server, "Fan") for _ in range(8)]
    for fan in crowd:
        fan.command("match.join", matchUid=alice.match)
    answers = [fan.receive() for fan in crowd]
    assert sorted(each["data"].get("code", "seated") for each in answers) == ["match_full"] * 7 + ["seated"]


def test_a_room_made_over_rest_is_the_same_match(server):
    alice, bob = Client(server, "Alice"), Client(server, "Bob")
    room = server.api.create_room(alice.account, gameId="ARENA", password="sesame", roundsToWin="2")
    assert alice.join(room["roomId"])["options"]["roundsToWin"] == 2
    assert bob.refused("match.join", {"password": "no"}, matchUid=alice.match) == "wrong_password"
    server.api.join_room(alice.match, bob.account, password="sesame")
    alice.wait_for("match.playerJoined")
    assert not player(alice.join(), bob)["connected"]
    assert player(bob.join(room["inviteCode"].lower()), bob)["connected"]
    assert alice.wait_for("player.arrived")["data"] == {"username": bob.username}


def test_a_repeated_request_is_answered_but_not_applied_again(server):
    alice = Client(server, "Alice")
    for _ in range(2):
        alice.command("match.create", requestId="make")
    first, second = alice.wait_for("match.created"), alice.wait_for("match.created")
    assert (first["matchUid"], first["requestId"]) == (second["matchUid"], "make")
    alice.sync()
    for _ in range(2):
        alice.command("match.chat", {"message": " 안녕 "}, requestId=7)
    chat, state = alice.sync()
    assert (chat["requestId"], chat["data"]["username"], chat["data"]["message"]) == (
        7,
        alice.username,
        "안녕",
    )
    assert (state["requestId"], state["type"]) == (7, "match.stateChanged")


@pytest.mark.parametrize("frame", ["{", "[]", b"\x00", '{"type": 7}', '{"type": "match.create", "data": 5}'])
def test_a_malformed_frame_gets_an_error_and_the_socket_stays_open(server, frame):
    alice = Client(server, "Alice")
    alice.send(frame)
    assert alice.receive()["data"]["code"] == "invalid_message"
    assert alice.create()["state"] == "MATCH_STARTING"


@pytest.mark.parametrize("query", [{}, {"token": "nonsense"}])
def test_the_socket_needs_credentials(server, query):
    socket = server.socket("/ws/game", **query)
    assert socket.receive()["data"]["code"] == "unauthorized"
    assert socket.wait_closed() == 4401


def test_a_visitor_watches_and_can_do_nothing_else(server):
    alice, _, chloe, _ = launch(server, password="sesame")
    visitor = server.socket("/ws/game", watch=1)
    for kind, data, answer in (
        ("match.watch", {}, "wrong_password"),
        ("match.join", {"password": "sesame"}, "unauthorized"),
        ("match.watch", {"password": "sesame"}, None),
        ("player.shoot", {"rotation": facing(90)}, "not_member"),
        ("match.chat", {"message": "boo"}, "not_member"),
    ):
        visitor.send({"type": kind, "matchUid": alice.match, "data": data})
        assert visitor.receive()["data"].get("code") == answer
    alice.shoot(90)
    assert visitor.wait_for("player.damaged")["data"]["username"] == chloe.username
    visitor.drop()
    assert not [each for each in chloe.sync() if each["type"] == "player.connection"]


def test_a_watcher_takes_the_next_free_place(server):
    alice, bob, *_ = gather(server)
    eve = Client(server, "Eve")
    eve.match = alice.match
    eve.command("match.watch")
    eve.command("match.sit")
    eve.sync()
    bob.command("match.leave")
    eve.wait_for("match.seated")
    assert player(eve.wait_for("match.stateChanged")["data"], eve)["connected"]


def test_players_who_ask_for_a_rematch_together_meet_in_one_locked_lobby(server):
    clients = launch(server, password="sesame", roundsToWin=7)
    for client in clients[2:]:
        client.command("match.abandon")
    for client in clients[:2]:
        client.wait_for("match.ended")

    def ask(client):
        client.sync()
        client.command("match.rematch")
        return client.wait_for("match.stateChanged")

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(ask, clients))
    (uid,) = {answer["matchUid"] for answer in answers}
    lobby = clients[0].join(uid)
    assert (len(lobby["players"]), lobby["options"]["roundsToWin"]) == (4, 7)
    eve = Client(server, "Eve")
    assert eve.refused("match.watch", matchUid=uid) == "wrong_password"
    assert eve.refused("match.rematch", matchUid=clients[1].match) == "wrong_state"
