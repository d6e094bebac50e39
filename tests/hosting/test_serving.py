"""`serve` on either server: one port for everything, bounded input and a clean stop."""

import http.client
import json
import signal
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from tests.harness.api import data_of
from tests.harness.machine import PATIENCE

KIB = 1024


@pytest.fixture(scope="module", params=["daphne", "uvicorn"])
def hall(request, _new_server):
    server = _new_server("--server", request.param)
    try:
        yield server.start()
        assert "Traceback" not in server.log
    finally:
        server.close()


def ping_of_size(size):
    return json.dumps({"type": "ping"}).ljust(size)


def test_one_port_serves_pages_files_rest_and_sockets(hall):
    assert f"{hall.url}/" in hall.log
    lobby = hall.http.get("/")
    assert lobby.status_code == 200
    assert "default-src 'self'" in lobby.headers["Content-Security-Policy"]
    assert "unsafe" not in lobby.headers["Content-Security-Policy"]
    assert "javascript" in hall.http.get("/static/hall.js").headers["Content-Type"]
    assert hall.http.get("/static/admin/css/base.css").status_code == 200
    assert hall.api.get("rooms")["status"] == 200
    socket = hall.socket("/ws/lobby")
    socket.send({"type": "ping"})
    socket.wait_for("pong")
    assert socket.connection.protocol.extensions == []  # it offered compression


def test_probes_answer_a_balancer_that_pages_would_refuse(hall):
    stranger = {"Host": "balancer.invalid"}
    assert hall.http.get("/healthz", headers=stranger).status_code == 200
    assert hall.http.get("/readyz", headers=stranger).status_code == 200
    assert hall.http.get("/", headers=stranger).status_code == 400
    assert "GAMEHALL_PUBLIC_URL" in hall.log


def test_a_socket_at_no_route_is_turned_away(hall):
    with pytest.raises(InvalidStatus, match="403"):
        hall.socket("/ws/nowhere")


def test_a_message_may_be_16_kib_and_no_more(hall):
    socket = hall.socket("/ws/lobby")
    socket.send(ping_of_size(16 * KIB))
    socket.wait_for("pong")
    socket.send(ping_of_size(16 * KIB + 1))
    assert socket.wait_closed() == 1009


def test_fragments_count_as_one_message(hall):
    socket = hall.socket("/ws/lobby")
    with suppress(ConnectionClosed):  # the server need not wait for the last fragment
        socket.connection.send([" " * 10 * KIB, ping_of_size(10 * KIB)])
    assert socket.wait_closed() in (1009, 1006)
    assert not socket.all("pong")


def test_messages_arrive_in_order_however_the_network_cuts_them(hall):
    def frame(opcode, payload, fin=True):
        return Frame(opcode, payload, fin).serialize(mask=True)

    asked = [f"斗{number}" for number in range(7)]
    texts = [json.dumps({"event": "rooms-list-req", "data": {"requestId": each}}).encode() for each in asked]
    whole = [frame(Opcode.TEXT, text) for text in texts]
    # Each write ends a message, so its answer shows that the server has read it before the next.
    writes = [
        whole[0],
        whole[1] + frame(Opcode.TEXT, texts[2][:9], fin=False),
        frame(Opcode.PING, b"") + frame(Opcode.CONT, texts[2][9:]),
        whole[3],
        whole[4] + whole[5][:7],
        whole[5][7:],
        whole[6],
    ]
    socket = hall.socket("/ws/rooms")
    for request_id, data in zip(asked, writes, strict=True):
        socket.connection.socket.sendall(data)
        assert socket.wait_for("rooms-list-resp")["data"]["requestId"] == request_id


def test_text_that_is_not_utf_8_closes_the_socket(hall):
    socket = hall.socket("/ws/lobby")
    socket.connection.send(b"\xff", text=True)
    assert socket.wait_closed() in (1007, 1006)
    assert "Traceback" not in hall.log


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(64 * KIB, 200), (64 * KIB + 1, 413), (8 * KIB * KIB, 413)])
def test_a_body_may_be_64_kib_and_no_more(hall, size, status, chunked):
    body = b'{"name": "Ana"}'.ljust(size)
    reply = hall.api.call("POST", "auth/guest", content=iter([body]) if chunked else body)
    assert reply["status"] == status


def test_a_huge_body_is_refused_before_it_is_sent(hall):
    connection = http.client.HTTPConnection("127.0.0.1", hall.port, timeout=PATIENCE)
    connection.request("POST", "/api/rooms", headers={"Content-Length": str(10**10)})
    reply = connection.getresponse()
    assert json.load(reply)["reason"] == "too_large"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    connection.close()


def test_a_page_refuses_a_huge_form_in_plain_words(hall):
    reply = hall.http.post("/accounts/login/", data={"username": "a" * 65 * KIB})
    assert (reply.status_code, "64 KiB" in reply.text) == (413, True)


def test_a_photo_too_large_to_read_leads_back_to_the_logo_s_form(hall):
    photo = {"picture": ("photo.jpg", bytes(3 * KIB * KIB))}
    reply = hall.http.post("/admin/club/hall/1/change/", files=photo, follow_redirects=False)
    assert (reply.status_code, reply.headers["Location"]) == (303, "/admin/club/hall/?too-heavy")


def test_a_broken_form_is_answered_in_the_envelope(hall):
    reply = hall.http.post("/api/auth/guest", content=b"--x", headers={"Content-Type": "multipart/form-data"})
    assert reply.json()["status"] == reply.status_code == 400


def test_a_request_that_offers_http_2_keeps_its_body(hall):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    made = hall.http.post(
        "/api/rooms", json={"playerName": "Ann", "password": "sesame"}, headers=offer
    ).json()
    assert data_of(hall.api.get(f"rooms/{data_of(made)['roomId']}"))["isLocked"]


def test_no_query_string_is_logged(hall):
    hall.http.get("/nowhere?token=hush")
    hall.http.get("/?token=hush", headers={"Host": "stranger.invalid"})
    hall.socket("/api/ws", roomId="none", playerId="hush").wait_closed()
    assert "hush" not in hall.log


@pytest.mark.parametrize(("name", "stop"), [("daphne", signal.SIGINT), ("uvicorn", signal.SIGTERM)])
def test_stopping_asks_players_to_reconnect_and_their_seats_wait(start_server, name, stop):
    server = start_server("--server", name)
    room = server.api.create_room(playerName="Ana")
    seat = {"roomId": room["roomId"], "playerId": room["playerId"]}
    socket = server.socket("/api/ws", **seat)
    socket.wait_for("state")
    key = (server.data_dir / "secret-key").read_text()

    server.process.send_signal(stop)
    assert socket.wait_closed() == 4503
    assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in server.log

    server.start().socket("/api/ws", **seat).wait_for("state")
    assert (server.data_dir / "secret-key").read_text() == key
    assert (server.data_dir / "secret-key").stat().st_mode & 0o777 == 0o600
