"""The load test's Dou Dizhu clients, speaking the peers' transports."""

import secrets

import msgspec
from picows import WSMsgType

from hosting.loadtest.older.doudizhu import Data, DouDizhuTable
from hosting.loadtest.table import SEATS


class ColyseusTable(DouDizhuTable):
    JOINED = b"\x0a"
    COMMAND = b"\x11\xa1c"  # raw bytes, under the message type "c"

    async def sit(self):
        route = "create/cards"
        for seat in SEATS:
            _, reply = await self.target.request("POST", f"/matchmake/{route}", b"{}")
            place = msgspec.json.decode(reply)
            route = f"joinById/{place['roomId']}"
            path = f"/{place['processId']}/{place['roomId']}"
            await self.connect(seat, self.target.socket_url(path, sessionId=place["sessionId"]))
            self.clients[seat].send(self.JOINED, WSMsgType.BINARY)
            await self.everyone_sees(lambda _: True)

    def read(self, seat, message):
        if not message.startswith(self.JOINED):
            super().read(seat, message[len(self.COMMAND) :])

    def command(self, seat, kind, data):
        self.clients[seat].send(
            self.COMMAND + msgspec.json.encode({"type": kind, "data": data}), WSMsgType.BINARY
        )


class Synced(msgspec.Struct, rename={"table": "G", "id": "_stateID"}):
    table: Data
    id: int


class Update(msgspec.Struct, array_like=True):
    event: str
    match: str
    state: Synced


class BoardgameTable(DouDizhuTable):
    """Socket.IO by hand: 2 is a ping, 40 enters a namespace and 42 is an event."""

    EVENT = b"42/cards,"
    updates = msgspec.json.Decoder(Update)

    async def sit(self):
        self.match, self.state_id = secrets.token_hex(6), 0
        for seat in SEATS:
            await self.connect(seat, self.target.socket_url("/socket.io/", EIO="4", transport="websocket"))
            self.clients[seat].send(b"40/cards,")
            await self.everyone_sees(lambda _: True)

    def read(self, seat, message):
        if message.startswith(b'42/cards,["update"'):
            state = self.updates.decode(message[len(self.EVENT) :]).state
            self.state_id = state.id
            self.show(seat, state.table)
        elif message.startswith(b'42/cards,["sync"'):
            self.show(seat, Data())
        elif message.startswith(b"40"):
            self.emit(seat, "sync", self.match, str(seat), None, len(SEATS))
        elif message == b"2":
            self.clients[seat].send(b"3")

    def command(self, seat, kind, data):
        payload = {"type": "act", "args": [{"type": kind, "data": data}], "playerID": str(seat)}
        self.emit(
            seat, "update", {"type": "MAKE_MOVE", "payload": payload}, self.state_id, self.match, str(seat)
        )

    def emit(self, seat, *event):
        self.clients[seat].send(self.EVENT + msgspec.json.encode(event))
