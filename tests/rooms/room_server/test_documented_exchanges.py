"""Create, join, list and exit, as a client that knows only their spelling sends them."""

import secrets

import pytest

from protocols.room_server.peer import RoomPeer
from tests.harness.api import data_of
from tests.harness.hall import Phone
from tests.harness.room_server import SUCCESS


def failure(code, message):
    return {"success": "false", "error": {"code": code, "message": message}}


def test_a_room_is_created_joined_listed_and_left(connect):
    ann, bob, cat = connect(), connect(), connect()
    game, size = f"chess-{secrets.token_hex(4)}", {"min": "1", "max": "2"}
    asked = {"roomName": "방 하나", "isLocked": "false", "roomPw": "", "gameId": game, "roomSize": size}

    room = ann.ask("room-create", userId=ann.name, **asked)
    described = asked | {"roomId": room["roomId"], "host": ann.name, "headcount": "1"}
    assert room.items() >= (described | {"response": SUCCESS}).items()
    assert "playerId" not in room

    listed = cat.do("rooms-list", gameId=game, page="1")
    assert [each.items() >= described.items() for each in listed["rooms"]] == [True]
    assert (listed["pageCount"], listed["names"]) == ("1", {ann.name: ann.name})

    joined = bob.join(room, roomPw="")
    assert (joined["userId"], joined["roomId"]) == (bob.name, room["roomId"])
    assert joined["users"] == [ann.name, bob.name]
    assert ann.hear("room-join-notify") == {"userId": bob.name}

    full = cat.ask("room-join", userId=cat.name, roomId=room["roomId"], roomPw="")
    assert full["response"] == failure("3", "Requested room to join is full")
    assert (full["userId"], full["roomId"], full["users"]) == (cat.name, room["roomId"], [])

    left = ann.do("room-exit", userId=ann.name, roomId=room["roomId"])
    assert (left["userId"], left["roomId"]) == (ann.name, room["roomId"])
    assert bob.hear("room-exit-notify") == {"userId": ann.name}
    assert bob.hear("room-host-notify") == {"userId": bob.name}
    assert (
        ann.heard("room-exit-notify") == ann.heard("room-gone-notify") == bob.heard("room-join-notify") == []
    )

    again = ann.ask("room-exit", userId=ann.name, roomId=room["roomId"])
    assert again["response"] == failure("6", "Already exited")
    assert (again["userId"], again["roomId"]) == (ann.name, room["roomId"])
    bob.do("room-exit", roomId=room["roomId"])
    assert bob.code("room-exit", roomId=room["roomId"]) == 6
    assert bob.code("room-join", roomId=room["roomId"]) == 2
    assert cat.do("rooms-list", gameId=game)["rooms"] == []


def test_the_host_chats_and_kicks(connect):
    ann, bob, cat = connect(), connect(), connect()
    room = ann.create()
    bob.join(room)
    cat.join(room)
    bob.do("room-chat", message=" <b>안녕</b> ")
    assert ann.hear("room-chat-notify") == {"userId": bob.name, "name": bob.name, "message": "<b>안녕</b>"}
    assert bob.code("room-kick", targetId=cat.name) == 9
    assert ann.code("room-kick", targetId="nobody") == 8

    ann.do("room-kick", targetId=bob.name.upper())
    assert cat.hear("room-kick-notify") == cat.hear("room-exit-notify") == {"userId": bob.name}
    assert bob.hear("error-notify")["reason"] == "kicked"
    assert bob.socket.wait_closed() in (4403, "io server disconnect")


def test_a_lock_needs_its_password_which_is_kept_nowhere(server, room_client):
    password = "열려라 sesame"
    ann, bob = room_client(server, "websocket"), room_client(server)
    assert ann.code("room-create", userId=ann.name, gameId="HOBULHO", isLocked="true", roomPw="") == 8
    room = ann.create(isLocked="true", roomPw=password)
    assert (room["isLocked"], room["roomPw"]) == ("true", password)

    [listed] = [each for each in bob.do("rooms-list")["rooms"] if each["roomId"] == room["roomId"]]
    assert (listed["isLocked"], listed["roomPw"]) == ("true", "")
    for guess in ("", "wrong"):
        assert bob.code("room-join", userId=bob.name, roomId=room["roomId"], roomPw=guess) == 4
    assert bob.code("room-watch", roomId=room["roomId"]) == 4
    token = bob.join(room, roomPw=password)["token"]

    stored = b"".join(path.read_bytes() for path in server.data_dir.glob("*.sqlite3*"))
    assert "sesame" not in f"{bob.socket.seen}{server.log}{stored}"
    assert token not in f"{ann.heard('room-join-notify')}{ann.socket.seen}{server.log}{stored}"


def test_a_password_beside_is_locked_false_locks_nothing(server, room_client):
    room = room_client(server).create(isLocked="false", roomPw="unused")
    assert (room["isLocked"], room["roomPw"]) == ("false", "unused")
    room_client(server).join(room)


def test_lists_come_in_pages_of_twenty_newest_first(server, room_client):
    game = f"go-{secrets.token_hex(4)}"
    for number in range(21):
        server.api.create_room(gameId=game, roomName=str(number), playerName="Host")
    visitor = room_client(server)
    pages = [visitor.do("rooms-list", gameId=game, page=page) for page in ("1", 2, "3")]
    assert [len(page["rooms"]) for page in pages] == [20, 1, 0]
    assert (pages[1]["rooms"][0]["roomName"], pages[2]["pageCount"]) == ("0", "2")
    refused = visitor.ask("rooms-list", page="0")
    assert (refused["response"]["error"]["code"], refused["rooms"]) == ("8", [])


def test_rest_and_the_room_server_share_their_rooms(server, room_client):
    ann, bob, account = room_client(server), room_client(server), server.api.guest("Cat")
    room = ann.create(gameId="DouDizhu")
    assert data_of(server.api.get(f"rooms/{room['roomId']}"))["gameId"] == room["gameId"] == "doudizhu"
    server.api.join_room(room["roomId"], account)
    assert ann.hear("room-join-notify") == {"userId": account.username}

    joined = bob.join({"roomId": room["inviteCode"].lower()})
    assert joined["names"] == {ann.name: ann.name, account.username: "Cat", bob.name: bob.name}
    state = server.socket("/api/ws", roomId=room["roomId"], playerId=joined["playerId"]).wait_for("state")
    assert [player["isOnline"] for player in state["data"]["players"]] == [False, False, True]
    assert ann.code("HOBULHO-start") == 9


class InProcess(Phone):
    """A client of the room server in a `Hall`."""

    async def connect(self):
        self.frames = []
        self.peer = RoomPeer(self, {"query_string": b"", "headers": []})
        await self.peer.connect()
        return self

    async def ask(self, name, **data):
        await self.peer.receive({"event": f"{name}-req", "data": data})
        return self.last(f"{name}-resp")

    def last(self, event):
        return next(frame["data"] for frame in reversed(self.frames) if frame["event"] == event)


async def test_at_capacity_creation_gets_code_1_and_games_go_on(hall, settings):
    settings.MAX_ROOMS = 1
    ann, bob, cat = [await InProcess().connect() for _ in range(3)]
    room = await ann.ask("room-create", userId="ann", gameId="HOBULHO")
    refused = await cat.ask("room-create", userId="cat", gameId="HOBULHO")
    assert refused["response"] == failure("1", "Memory limit exceeded")
    documented = ("roomId", "roomName", "host", "isLocked", "roomPw", "gameId", "headcount")
    assert {refused[field] for field in documented} | set(refused["roomSize"].values()) == {""}
    assert (await bob.ask("room-join", userId="bob", roomId=room["roomId"]))["response"] == SUCCESS
    assert (await ann.ask("HOBULHO-start"))["response"] == SUCCESS
    assert bob.last("HOBULHO-state-notify")["phase"] == "ATTACK"


def test_twenty_race_for_the_last_seat(server, room_client):
    room = room_client(server).create(roomSize={"max": 2})
    racers = [room_client(server) for _ in range(20)]
    for racer in racers:
        racer.socket.send(
            {"event": "room-join-req", "data": {"userId": racer.name, "roomId": room["roomId"]}}
        )
    codes = sorted(racer.hear("room-join-resp")["response"]["error"]["code"] for racer in racers)
    assert codes == ["0"] + ["3"] * 19


def test_a_repeated_creation_gets_the_same_room(server, room_client):
    ann = room_client(server)
    room = ann.create(requestId="first")
    assert room["requestId"] == "first"
    assert ann.create(requestId="first") == room
    assert ann.code("room-create", gameId="HOBULHO", requestId="second") == 10


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_an_emit_with_a_callback_is_acknowledged_with_its_reply(server, room_client, transport):
    ann = room_client(server, transport)
    room = ann.create()
    acknowledged = ann.socket.call("room-chat-req", {"roomId": room["roomId"], "message": "hi"})
    assert acknowledged == ann.socket.all("room-chat-resp")[-1]["data"]
