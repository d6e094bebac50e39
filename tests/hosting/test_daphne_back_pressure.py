"""daphne holds only so much for a client that does not read, or for an application that does not."""

import socket
import sys
from contextlib import suppress

import pytest
from websockets.frames import Frame, Opcode

from tests.harness.machine import wait_until

MIB = 1024 * 1024


@pytest.fixture(scope="module")
def daphne(_new_server):
    command = [sys.executable, "-m", "daphne", "-p", "{port}", "tests.hosting.careless_app:application"]
    server = _new_server(command=command, DJANGO_SETTINGS_MODULE="config.settings")
    try:
        yield server.start()
    finally:
        server.close()


def test_a_client_that_reads_gets_messages_larger_than_it_may_send(daphne):
    client = daphne.socket("/talks", chunks=5)
    assert [len(client.receive()) for _ in range(5)] == [100_000] * 5


def test_a_client_that_stops_reading_is_dropped(daphne):
    client = daphne.socket("/talks", {"max_queue": 1}, chunks=1000)
    wait_until(lambda: "WSDISCONNECT /talks" in daphne.log, "the drop")
    assert client.wait_closed() == 1006
    assert len(client.seen) < 500


def test_a_flood_is_left_in_the_senders_hands(daphne):
    raw = daphne.socket("/never-reads").connection.socket.dup()
    frames = Frame(Opcode.TEXT, b"x" * 16_000).serialize(mask=True) * 64
    sent = 0
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, (1).to_bytes(8, sys.byteorder) + bytes(8))
    with raw, suppress(BlockingIOError):
        while sent < 100 * MIB:
            raw.sendall(frames)
            sent += len(frames)
    assert sent < 50 * MIB


def test_a_burst_that_was_held_back_still_arrives_whole(daphne):
    client = daphne.socket("/counts")
    for _ in range(3000):
        client.send("x" * 500)
    client.send("end")
    assert client.receive() == 3000
