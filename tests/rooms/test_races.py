"""Many people doing things at the same instant."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.harness.api import data_of
from tests.harness.doudizhu import Player, seat_players


def at_once(*actions):
    barrier = Barrier(len(actions))

    def act(action):
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(act, actions))


def joining(server, room_id, account):
    return lambda: server.api.post(f"rooms/{room_id}/join", account)


def test_of_twenty_who_race_for_the_last_seat_one_gets_it(server):
    room_id = server.api.create_room(playerName="Ann", maxPlayers=2)["roomId"]
    replies = at_once(*(joining(server, room_id, server.api.guest()) for _ in range(20)))
    assert Counter(reply["message"] for reply in replies) == {"success": 1, "room is full": 19}


def test_two_who_race_for_two_seats_both_get_one(server):
    room_id = server.api.create_room(playerName="Ann", maxPlayers=3)["roomId"]
    replies = at_once(*(joining(server, room_id, server.api.guest()) for _ in range(2)))
    assert [reply["message"] for reply in replies] == ["success", "success"]


def test_a_user_who_joins_six_rooms_at_once_sits_in_one(server):
    rooms = [server.api.create_room(playerName="Host")["roomId"] for _ in range(6)]
    ann = server.api.guest()
    replies = at_once(*(joining(server, room_id, ann) for room_id in rooms))
    assert Counter(reply.get("reason") for reply in replies) == {None: 1, "already_seated": 5}
    assert sorted(data_of(server.api.get(f"rooms/{each}"))["headcount"] for each in rooms) == [1] * 5 + [2]


def test_joining_and_leaving_from_two_tabs_while_the_game_starts_leaves_one_seat_at_most(server):
    players, cy = seat_players(server, 2, maxPlayers=5), server.api.guest("Cy")
    room_id = players[0].room_id

    def tab():
        return [
            server.api.post(f"rooms/{room_id}/{step}", cy)["status"] for step in ("join", "leave", "join") * 3
        ]

    *statuses, _ = at_once(tab, tab, lambda: [player.send("ready") for player in players])
    assert {status for tab in statuses for status in tab} <= {200, 400}
    seat = data_of(server.api.get("auth/me", cy))["seat"]
    names = [each["name"] for each in players[0].connect().state["players"]]
    assert names == ["P0", "P1", *(["Cy"] if seat else [])]


def test_four_who_connect_together_all_see_four_online(server):
    players = at_once(*(player.connect for player in seat_players(server, 4, connect=False)))
    for player in players:
        state = player.wait_state(lambda state: all(each["isOnline"] for each in state["players"]))
        assert len(state["players"]) == 4


def test_four_act_at_once_and_the_one_who_retries_is_heard_once(server):
    players = seat_players(server, 4)

    def say(player):
        return lambda: player.send("chat", player.name, requestId="same for all")

    at_once(*map(say, players), say(players[0]))
    for player in players:
        player.send("ping")
        player.socket.wait_for("pong")
    history = data_of(server.api.get(f"rooms/{players[0].room_id}/chat"))["messages"]
    assert sorted(line["message"] for line in history) == ["P0", "P1", "P2", "P3"]


def test_a_socket_that_closes_while_it_connects_leaves_no_ghost(server):
    (ann,) = seat_players(server, 1, maxPlayers=2)
    bob = Player(server, server.api.join_room(ann.room_id, playerName="Bob"), "Bob")
    for _ in range(10):
        server.socket("/api/ws", roomId=bob.room_id, playerId=bob.player_id).drop()
    bob.connect().socket.drop()
    seen = bob.state["version"]
    state = ann.wait_state(lambda state: state["version"] > seen and not state["players"][1]["isOnline"])
    assert len(state["players"]) == 2
