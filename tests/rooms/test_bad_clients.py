"""Clients that send nonsense, too much, or never read."""

import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from rooms.sockets.budget import Budget, Verdict
from tests.harness.api import data_of
from tests.harness.doudizhu import play_out, seat_players, start_position, take_turn

NONSENSE = [
    "{",
    "[]",
    "null",
    '"ready"',
    "[" * 5000,
    '{"a":' * 3000,
    b"\x00\xff",
    b'{"type":"pass"}',
    "{}",
    '{"type":null}',
    '{"type":["play"]}',
    '{"type":"dance"}',
    '{"type":"play"}',
    '{"type":"play","data":"3"}',
    '{"type":"play","data":{"cards":null}}',
    '{"type":"play","data":{"cards":[null]}}',
    '{"type":"play","data":{"cards":[{"suit":true,"value":3}]}}',
    '{"type":"play","data":{"cards":[{"suit":0,"value":3.5}]}}',
    '{"type":"play","data":{"cards":[{"suit":0,"value":NaN}]}}',
    '{"type":"play","data":{"cards":[{"suit":0,"value":1e999}]}}',
    '{"type":"pass","version":"soon"}',
    '{"type":"pass","requestId":{"a":1}}',
    '{"type":"pass","requestId":"%s"}' % ("x" * 129),
    '{"type":"chat","data":"\\ud800"}',
    '{"type":"chat","data":" "}',
    '{"type":"chat","data":{"text":"hi"}}',
    '{"type":"chat","data":"%s"}' % ("x" * 501),
]


def test_nonsense_gets_one_error_each_and_the_socket_plays_on(server):
    ann, bob = start_position(server, "3 9", "4 5")
    version = ann.state["version"]
    for frame in NONSENSE:
        ann.socket.send(frame)
        reply = ann.socket.receive()
        assert (reply["type"], reply["data"]["code"]) == ("error", "invalid_message"), frame[:80]
    assert "500 characters" in reply["data"]["message"]
    take_turn([ann, bob])
    assert bob.state["version"] == version + 1


def test_an_oversized_message_closes_the_socket_and_keeps_the_seat(server):
    ann, bob = start_position(server, "3 9", "4 5")
    ann.send("ping", padding="x" * 16_000)
    ann.socket.wait_for("pong")
    ann.send("ping", padding="x" * 16_400)
    assert ann.socket.wait_closed() in (1009, 1006)
    assert play_out([ann.connect(), bob])[0]["reason"] == "won"


def test_a_client_that_stops_reading_is_dropped_and_nobody_waits(server):
    ann, bob = seat_players(server, 2, connect=False)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    bob.connect(sock=narrow, max_queue=1)
    ann.connect()
    others = start_position(server, "3 9", "4 5")
    with suppress(ConnectionClosed):
        for _ in range(3000):  # each refusal carries its long id back: far more than any buffer holds
            bob.socket.send({"type": "ping", "requestId": "x" * 15_000})
    ann.wait_state(lambda state: not state["players"][1]["isOnline"])
    assert len(play_out(others)) == 2
    assert bob.connect().me["isOnline"]


def test_a_flood_is_refused_then_closed_while_other_tables_play(start_server):
    server = start_server(GAMEHALL_RATE_LIMITS="on", GAMEHALL_MAX_ROOMS=2)
    ann, bob = start_position(server, "3 9", "4 5")
    others = start_position(server, "3 9", "4 5")
    assert server.api.post("rooms", playerName="One too many")["reason"] == "capacity"
    with suppress(ConnectionClosed):
        for _ in range(1000):
            ann.socket.send({"type": "ping"})
    play_out(others)
    assert ann.socket.wait_closed() == 4429
    assert len(ann.socket.all("pong")) >= 35
    assert {error["data"]["code"] for error in ann.socket.all("error")} == {"rate_limited"}
    play_out([ann.connect(), bob])
    assert len(data_of(server.api.get("rooms"))["rooms"]) == 2


@pytest.mark.parametrize("rate", [20, 60])
def test_a_socket_may_burst_to_twice_its_rate_and_keep_that_rate_for_ever(rate):
    budget = Budget(rate, now=0)
    assert [budget.spend(0) for _ in range(2 * rate + 1)] == [Verdict.ALLOWED] * 2 * rate + [Verdict.TOO_FAST]
    assert {budget.spend(1 + step / rate) for step in range(100 * rate)} == {Verdict.ALLOWED}
