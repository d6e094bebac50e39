"""Clients of the room server: on /ws/rooms, and through the real socket.io-client."""

import json
import secrets
import subprocess
from collections import defaultdict
from itertools import count
from pathlib import Path
from queue import Empty, Queue
from threading import Thread

import pytest

from tests.harness.machine import PATIENCE, node_package, program
from tests.harness.sockets import Socket

TRANSPORTS = ("channels", "websocket", "polling")
SUCCESS = {"success": "true", "error": {"code": "0", "message": ""}}


class Bridge:
    def __init__(self):
        node_package("socket.io-client")
        command = [program("node"), Path(__file__).with_name("socket_io_bridge.js")]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.heard = defaultdict(Queue)
        self.ids = count()
        Thread(target=self._listen, daemon=True).start()

    def order(self, *words):
        self.process.stdin.write(json.dumps(words) + "\n")
        self.process.stdin.flush()

    def _listen(self):
        with self.process.stdout as lines:
            for message in map(json.loads, lines):
                self.heard[message.pop("id")].put(message)


class SocketIo(Socket):
    """`connect`, `connect_error` and `disconnect` arrive like any other event."""

    def __init__(self, bridge, url, **options):
        self.seen = []
        self._bridge, self._id = bridge, next(bridge.ids)
        self._heard = bridge.heard[self._id]
        bridge.order("open", self._id, url, options)

    def send(self, message):
        """Text goes as a raw Socket.IO packet."""
        if isinstance(message, str):
            self._bridge.order("write", self._id, message)
        else:
            self._bridge.order("emit", self._id, message["event"], message.get("data"))

    def call(self, event, data):
        """`emit` with a callback. Returns what the callback is given."""
        self._bridge.order("call", self._id, event, data)
        return self.wait_for("ack")["data"]

    def receive(self, timeout=PATIENCE):
        try:
            self.seen.append(self._heard.get(timeout=timeout))
        except Empty:
            raise TimeoutError from None
        return self.seen[-1]

    def wait_closed(self, timeout=PATIENCE):
        return self.wait_for("disconnect", timeout=timeout)["data"]

    def close(self):
        self._bridge.order("close", self._id)

    drop = close


class Client:
    def __init__(self, socket, name):
        self.socket = socket
        self.name = name

    def ask(self, request, /, **data):
        self.socket.send({"event": f"{request}-req", "data": data})
        return self.hear(f"{request}-resp")

    def do(self, request, /, **data):
        """A request that must succeed."""
        reply = self.ask(request, **data)
        assert reply["response"] == SUCCESS, reply
        return reply

    def code(self, request, /, **data):
        return int(self.ask(request, **data)["response"]["error"]["code"])

    def create(self, **data):
        return self.do("room-create", **{"userId": self.name, "gameId": "HOBULHO"} | data)

    def join(self, room, **data):
        return self.do("room-join", **{"userId": self.name, "roomId": room["roomId"]} | data)

    def hear(self, event, where=lambda data: True):
        return self.socket.wait_for(event, lambda message: where(message["data"]))["data"]

    def heard(self, event):
        """All such events that the server has sent so far."""
        self.socket.send({"event": "ping"})
        self.hear("pong")
        return [message["data"] for message in self.socket.all(event)]

    @property
    def state(self):
        return self.heard("HOBULHO-state-notify")[-1]


@pytest.fixture(scope="session")
def _bridge():
    bridge = Bridge()
    yield bridge
    bridge.process.stdin.close()
    bridge.process.wait(PATIENCE)


@pytest.fixture
def room_client(request):
    """``room_client(server, transport, name=, token=)``. The name is a fresh one unless given."""
    sockets = []

    def room_client(server, transport="channels", name=None, token=None, **options):
        if transport == "channels":
            socket = server.socket("/ws/rooms", options, **{"token": token} if token else {})
        else:
            options |= {"transports": transport.split(), "auth": {"token": token}}
            socket = SocketIo(request.getfixturevalue("_bridge"), server.url, **options)
        sockets.append(socket)
        return Client(socket, name or f"손님 {secrets.token_hex(4)}")

    yield room_client
    for socket in sockets:
        socket.drop()


def code_of(reply):
    return int(reply["response"]["error"]["code"])
