"""Requests wait in a bounded queue for a few threads, and one that never arrives is not waited for."""

import asyncio
import socket
import sys
import threading

from hosting import handler
from tests.harness.machine import PATIENCE

IMPATIENT = (
    "import runpy, django; django.setup(); from hosting.server import on_uvicorn; "
    "on_uvicorn.REQUEST_SECONDS = 2; runpy.run_path('manage.py', run_name='__main__')"
)


async def test_a_crowd_shares_the_threads_and_whoever_finds_the_queue_full_is_turned_away(monkeypatch):
    monkeypatch.setattr(handler, "MAX_WAITING", 10)
    lane, go = handler.Lane("test", threads=2), threading.Event()

    def view():
        go.wait(PATIENCE)
        return threading.get_ident()

    admitted = [asyncio.ensure_future(lane.run(view)) for _ in range(12)]
    await asyncio.sleep(0)
    assert await lane.run(view) is None
    go.set()
    threads = set(await asyncio.gather(*admitted))
    assert len(threads) <= 2 and None not in threads
    assert await lane.run(view) in threads


def test_uvicorn_hangs_up_on_silence_and_half_a_request_but_not_on_a_player(start_server):
    command = [sys.executable, "-c", IMPATIENT, "serve", "--server", "uvicorn", "--port", "{port}"]
    server = start_server(command=command, DJANGO_SETTINGS_MODULE="config.settings")
    player = server.socket("/ws/play")
    halves = (
        b"",
        b"GET / HTTP/1.1\r\nHo",
        b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{",
    )
    idlers = [socket.create_connection(("127.0.0.1", server.port), PATIENCE) for _ in halves]
    for idler, half in zip(idlers, halves, strict=True):
        idler.sendall(half)

    for idler in idlers:
        with idler:
            assert idler.recv(1) == b""
    player.send({"type": "ping", "requestId": "1"})
    assert player.wait_for("ok")["requestId"] == "1"
