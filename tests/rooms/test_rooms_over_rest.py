"""/api/rooms against a real server."""

import re
import secrets

import pytest

from tests.harness.api import data_of
from tests.harness.doudizhu import deal


def test_the_documented_create_and_join(server):
    created = server.api.post("rooms", playerName="玩家昵称", maxPlayers=4)
    assert (created["status"], created["code"], created["message"]) == (200, 0, "success")
    room_id = created["data"]["roomId"]
    joined = data_of(server.api.post(f"rooms/{room_id}/join/", playerName="玩家昵称"))
    ids = [room_id, created["data"]["playerId"], joined["playerId"]]
    assert len({each for each in ids if re.fullmatch("[a-z0-9]{16}", each)}) == 3
    seat = data_of(server.api.get("auth/me", joined["token"]))["seat"]
    assert seat == {"roomId": room_id, "gameId": "doudizhu", "playerId": joined["playerId"]}


def test_the_documented_error(server):
    reply = server.api.post("rooms/nosuchroom/join", playerName="Ann")
    assert [reply[key] for key in ("status", "code", "message", "data")] == [400, 1, "room not found", None]


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"playerName": None}, "playerName"),
        ({"playerName": " \u200b "}, "playerName"),
        ({"playerName": "x" * 65}, "playerName is too long: the limit is 64"),
        ({"roomName": "x" * 65}, "roomName is too long: the limit is 64"),
        ({"password": "x" * 129}, "password is too long: the limit is 128"),
        ({"maxPlayers": 1}, "maxPlayers must be from 2 to 10"),
        ({"maxPlayers": 11}, "maxPlayers must be from 2 to 10"),
        ({"maxPlayers": True}, "maxPlayers must be a number"),
        ({"maxPlayers": 4.5}, "maxPlayers must be a whole number"),
        ({"minPlayers": 5, "maxPlayers": 4}, "minPlayers"),
        ({"turnSeconds": 601}, "turnSeconds must be from 0 to 600"),
        ({"handSize": 14}, "at most 13 cards"),
        ({"trios": "perhaps"}, "trios"),
        ({"deal": deal("3")}, "one hand for each"),
        ({"deal": deal("3", "4"), "maxPlayers": 3}, "one hand for each"),
        ({"deal": deal("3", "")}, "1 to 20 cards"),
        ({"deal": deal("3") * 2}, "same card twice"),
        ({"deal": [[{"suit": 0, "value": 16}], *deal("3")]}, "not in the deck"),
    ],
)
def test_a_bad_room_is_refused_with_the_cause(server, body, named):
    reply = server.api.post("rooms", **{"playerName": "Ann", **body})
    assert (reply["status"], named in reply["message"]) == (400, True), reply["message"]


def test_input_as_people_type_it_makes_the_same_room(server):
    made = server.api.create_room(
        playerName="  Zoe\u0308 🎲 ",
        gameId=" DouDizhu",
        maxPlayers="６",
        trios="False",
        password=None,
        extra=1,
    )
    code = made["inviteCode"]
    room = data_of(server.api.get(f"rooms/{code[:3].lower()} {code[3:]}"))
    assert (room["roomId"], room["gameId"], room["maxPlayers"]) == (made["roomId"], "doudizhu", 6)
    assert (room["members"][0]["name"], room["isLocked"]) == ("Zoë 🎲", False)


def test_a_locked_room_asks_newcomers_for_its_password_and_members_never(server):
    made, bob = server.api.create_room(playerName="Ann", password="café"), server.api.guest()
    path = f"rooms/{made['roomId']}/join"
    assert [server.api.post(path, bob, password=guess)["reason"] for guess in (None, "cafe")] == [
        "wrong_password"
    ] * 2
    seated = data_of(server.api.post(path, bob, password="cafe\u0301"))
    assert data_of(server.api.post(path, bob))["playerId"] == seated["playerId"]
    assert "token" not in seated


def test_a_user_holds_one_seat_and_is_told_where(server):
    ann = server.api.user()
    own, other = server.api.create_room(ann)["roomId"], server.api.create_room(playerName="Bob")["roomId"]
    for path in ("rooms", f"rooms/{other}/join"):
        assert server.api.post(path, ann)["message"] == f"already seated in room {own}"
    assert server.api.post(f"rooms/{other}/leave", ann)["reason"] == "not_member"
    assert server.api.post(f"rooms/{own}/leave")["status"] == 401
    data_of(server.api.post(f"rooms/{own}/leave", ann))
    assert server.api.get(f"rooms/{own}")["message"] == "room not found"
    server.api.join_room(other, ann)


def test_only_the_host_adds_bots_and_only_to_a_game(server):
    room_id = server.api.create_room(playerName="Ann")["roomId"]
    bob = server.api.join_room(room_id, playerName="Bob")
    assert server.api.post(f"rooms/{room_id}/bots", playerId=bob["playerId"])["reason"] == "not_host"
    plain = server.api.create_room(playerName="Cy", gameId="chess")
    assert server.api.post(f"rooms/{plain['roomId']}/bots", plain["token"])["status"] == 400


def test_rooms_are_listed_newest_first_twenty_a_page(server):
    game_id = f"game-{secrets.token_hex(4)}"
    made = [server.api.create_room(playerName="Ann", gameId=game_id)["roomId"] for _ in range(21)]
    pages = [data_of(server.api.get("rooms", gameId=game_id, page=page)) for page in (1, 2, 3)]
    assert [[room["roomId"] for room in page["rooms"]] for page in pages] == [made[:0:-1], made[:1], []]
    assert [(page["page"], page["pageCount"]) for page in pages] == [(1, 2), (2, 2), (3, 2)]
    assert server.api.get("rooms", page=0)["status"] == 400


def test_the_lobby_socket_hears_of_a_new_room(server):
    lobby = server.socket("/ws/lobby")
    lobby.send({"type": "ping"})
    lobby.wait_for("pong")
    server.api.create_room(playerName="Ann")
    assert lobby.wait_for("changed") == {"type": "changed"}
