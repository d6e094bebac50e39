"""The room server's Socket.IO transport, with the limits of every other socket."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
import socketio
from django.conf import settings
from engineio.payload import Payload

from protocols.room_server.peer import RoomPeer
from protocols.room_server.protocol import Frame, Reply
from rooms.live.messages import CloseCode
from rooms.live.tasks import spawn
from rooms.sockets.outbox import Outbox, encode
from rooms.sockets.peer import Message

PACKETS_IN_FLIGHT = 14
"""How many packets the library may hold for a client. Any more wait in our outbox.

The Python client drops a poll of more than 16, and the library adds its own.
"""
CLOSING_SECONDS = 5

# By default a poll with more than 16 packets is dropped whole, unanswered. The size limit bounds it already.
Payload.max_decode_packets = settings.MAX_MESSAGE_BYTES


class Connection:
    """One client: the `Transport` of its peer, and the order of its requests."""

    def __init__(self, server: "Server", sid: str, scope: Mapping[str, Any], token: object) -> None:
        self.last_frame: Frame | None = None
        self.close_code: int | None = None
        self.peer = RoomPeer(self, scope, token)
        self._reply: Reply | None = None
        self._server = server
        self._sid = sid
        self._engine = server.eio.sockets[server.manager.eio_sid_from_sid(sid, "/")]
        self._outbox = Outbox(self._transmit, lambda: self.peer.close(CloseCode.NOT_READING))
        self._one_at_a_time = asyncio.Lock()  # polls can overlap

    async def receive(self, message: Message | None, callback: int | None) -> None:
        """An `emit` with a callback gets its reply there too."""
        async with self._one_at_a_time:
            self._reply = None
            await self.peer.receive(message)
            if callback is not None:
                self._outbox.send(f"{socketio.packet.ACK}{callback}{encode([self._reply])}")

    def send(self, message: object) -> None:
        assert isinstance(message, Frame)
        self.last_frame = message
        if isinstance(message.data, Reply):
            self._reply = message.data
        self._outbox.send(f"{socketio.packet.EVENT}{encode((message.event, message.data))}")

    def close(self, code: int) -> None:
        self.close_code = code
        self._outbox.close(code)

    def end(self) -> None:
        self.peer.disconnect()
        self._outbox.discard()

    async def _transmit(self, event: dict[str, Any]) -> None:
        if event["type"] == "websocket.close":
            spawn(self._hang_up())  # ending the connection cancels the outbox's own task
            return
        if self._engine.queue.qsize() >= PACKETS_IN_FLIGHT:
            await self._engine.queue.join()
        await self._server.eio.send(self._engine.sid, event["text"])

    async def _hang_up(self) -> None:
        # A client that Socket.IO disconnects stays away. One that only loses its transport comes back.
        if self.close_code != CloseCode.RESTARTING:
            await self._server.disconnect(self._sid)
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._engine.queue.join()
        await self._engine.close(wait=False)


class Server(socketio.AsyncServer):  # type: ignore[misc]
    """Takes events before the library routes them.

    The library answers no malformed packet, and would let an event named `connect` call that handler.
    """

    def __init__(self) -> None:
        super().__init__(
            async_mode="asgi",
            cors_allowed_origins="*",  # `identify` takes the session from our own origin only
            max_http_buffer_size=settings.MAX_MESSAGE_BYTES,
            http_compression=False,
            ping_interval=10,
        )
        self._connections: dict[str, Connection] = {}
        self.on("connect", self._connect)
        self.on("disconnect", self._disconnect)

    async def _connect(self, sid: str, environ: dict[str, Any], auth: object) -> None:
        token = auth.get("token") if isinstance(auth, dict) else None
        self._connections[sid] = connection = Connection(self, sid, environ["asgi.scope"], token)
        await connection.peer.connect()
        if connection.last_frame and connection.close_code != CloseCode.RESTARTING:
            await self._disconnect(sid)
            refusal = connection.last_frame.data
            assert isinstance(refusal, Reply)
            message = refusal.response.error.message
            raise socketio.exceptions.ConnectionRefusedError(message, msgspec.to_builtins(refusal))

    async def _disconnect(self, sid: str, reason: object = None) -> None:
        if connection := self._connections.pop(sid, None):
            connection.end()

    async def _handle_eio_message(self, eio_sid: str, data: object) -> None:
        try:
            await super()._handle_eio_message(eio_sid, data)
        except (ValueError, TypeError, LookupError, RecursionError):
            self._binary_packet.pop(eio_sid, None)
            await self._pass_on(eio_sid, "/", None)

    async def _handle_event(
        self, eio_sid: str, namespace: str | None, callback: int | None, data: object
    ) -> None:
        message = dict(zip(("event", "data"), data, strict=False)) if isinstance(data, list) else None
        await self._pass_on(eio_sid, namespace or "/", message, callback)

    async def _pass_on(
        self, eio_sid: str, namespace: str, message: Message | None, callback: int | None = None
    ) -> None:
        sid = self.manager.sid_from_eio_sid(eio_sid, namespace)
        if self.manager.is_connected(sid, namespace) and (connection := self._connections.get(sid)):
            await connection.receive(message, callback)


def in_front_of(application: Any) -> Any:
    """Serve /socket.io/, and leave everything else to ``application``."""
    return socketio.ASGIApp(Server(), application)
