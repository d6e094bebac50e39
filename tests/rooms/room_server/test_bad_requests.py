"""A malformed, oversized or flooding client gets its error, and changes nothing."""

import json

from tests.harness.room_server import code_of

BAD_CREATIONS = [
    {"userId": ""},
    {"userId": ["ann"]},
    {"userId": "x" * 65},
    {"gameId": None},
    {"roomName": "x" * 65},
    {"roomPw": "x" * 129},
    {"isLocked": "perhaps"},
    {"roomSize": "4"},
    {"roomSize": {"min": "5", "max": "3"}},
    {"roomSize": {"min": "1"}},
    {"roomSize": {"max": "7"}},
    {"roomSize": {"max": 4.5}},
    {"roomSize": {"max": True}},
    {"turnSeconds": "601"},
    {"requestId": {}},
]


def test_a_malformed_creation_gets_code_8_and_does_not_even_fix_the_name(connect):
    ann = connect()
    for mistake in BAD_CREATIONS:
        assert ann.code("room-create", **{"userId": "first try", "gameId": "HOBULHO"} | mistake) == 8, mistake
    too_long = ann.ask("room-create", userId=ann.name, gameId="go", roomName="x" * 65)
    assert too_long["response"]["error"]["message"] == "roomName is too long: the limit is 64 characters"
    assert ann.create(gameId="hobulho", roomSize={"min": " ３ ", "max": 6})["roomSize"] == {
        "min": "3",
        "max": "6",
    }


def test_what_is_no_request_gets_error_notify_and_the_socket_stays(connect, transport):
    ann = connect()
    ann.create()
    garbage = (
        ["{", "[]", b"\x00"] if transport == "channels" else ["2[", "2{}", "2[]", "x", '2["disconnect"]']
    )
    for frame in [*garbage, {"event": "room-dance-req"}, {"event": "room-create-resp"}]:
        ann.socket.send(frame)
        assert code_of(ann.hear("error-notify")) == 8, frame
    for data in (7, [], "hello"):
        ann.socket.send({"event": "room-chat-req", "data": data})
        assert code_of(ann.hear("room-chat-resp")) == 8
    ann.socket.send({"event": "room-chat-req", "data": '{"message": "as a string of JSON"}'})
    assert ann.hear("room-chat-notify")["message"] == "as a string of JSON"


def test_an_oversized_message_closes_the_socket_and_keeps_the_seat(connect):
    ann, bob = connect(), connect()
    room = ann.create()
    bob.join(room)
    assert ann.code("room-chat", message="x" * 501) == 8
    ann.socket.send({"event": "room-chat-req", "data": {"message": "hello", "padding": "x" * 17_000}})
    ann.socket.wait_closed()
    assert connect(token=room["token"], name=ann.name).join(room)["host"] == ann.name
    assert bob.heard("room-chat-notify") == []


def test_a_burst_is_answered_in_order(connect):
    ann = connect()
    ann.create()
    for number in range(60):
        ann.socket.send({"event": "room-chat-req", "data": {"message": number, "requestId": number}})
    assert [ann.hear("room-chat-resp")["requestId"] for _ in range(60)] == list(range(60))
    assert [said["message"] for said in ann.heard("room-chat-notify")] == [
        str(number) for number in range(60)
    ]


def test_a_flood_gets_code_13_and_then_the_door(start_server, room_client):
    server = start_server(GAMEHALL_RATE_LIMITS="on")
    for transport in ("channels", "websocket", "polling"):
        flooder = room_client(server, transport)
        for _ in range(400):
            flooder.socket.send({"event": "room-chat-req", "data": {}})
        assert flooder.socket.wait_closed() in (4429, "io server disconnect")
        assert {code_of(reply["data"]) for reply in flooder.socket.all("room-chat-resp")} == {8, 13}
        assert flooder.socket.all("error-notify")[-1]["data"]["reason"] == "rate_limited"
    assert "Traceback" not in server.log


def test_a_poller_that_stops_reading_is_dropped_and_nobody_waits(server, room_client):
    ann = room_client(server)
    room = ann.create()
    path = "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(server.http.get(path).text[1:])["sid"]

    def post(event, data):
        server.http.post(path, content="42" + json.dumps([event, data]))

    server.http.post(path, content="40")
    post("room-join-req", {"userId": f"deaf {ann.name}", "roomId": room["roomId"]})
    ann.hear("room-state-notify", lambda state: [each["isOnline"] for each in state["members"]] == [True] * 2)
    for _ in range(120):
        post("room-chat-req", {"requestId": "x" * 15_000})
    state = ann.hear("room-state-notify", lambda state: not state["members"][1]["isOnline"])
    assert [each["isOnline"] for each in state["members"]] == [True, False]
