"""The Channels consumer under every socket: it decodes frames and keeps a bounded outbox."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Mapping
from typing import Any

import msgspec
from channels.consumer import AsyncConsumer
from django.conf import settings
from django.urls import URLPattern, re_path

from rooms.live.messages import CloseCode
from rooms.live.tasks import spawn, start_eagerly
from rooms.sockets.connection import Connection, Message, Transport

_decoder = msgspec.json.Decoder(dict[str, Any])
_encoder = msgspec.json.Encoder()


def encode(message: object) -> str:
    return _encoder.encode(message).decode()


class Outbox:
    """Sends in order without making anyone wait. A client that lets it overflow is closed."""

    def __init__(
        self,
        send: Callable[[dict[str, Any]], Any],
        on_overflow: Callable[[], None],
        start: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None] | None] = spawn,
    ) -> None:
        self._start = start
        self._send = send
        self._on_overflow = on_overflow
        self._frames: deque[str | int] = deque()  # texts, and at last a close code
        self._unsent = 0
        self._limit = settings.MAX_UNSENT_BYTES
        self._closing = False
        self._flushing: asyncio.Task[None] | None = None

    def send(self, message: object) -> None:
        if self._closing:
            return
        text = message if isinstance(message, str) else encode(message)
        self._unsent += len(text)
        if self._unsent > self._limit:
            self._frames.clear()
            self._on_overflow()
        else:
            self._queue(text)

    def close(self, code: int) -> None:
        if not self._closing:
            self._closing = True
            self._queue(int(code))

    def discard(self) -> None:
        self._closing = True
        self._frames.clear()
        if self._flushing:
            self._flushing.cancel()

    def _queue(self, frame: str | int) -> None:
        self._frames.append(frame)
        if self._flushing is None:
            self._flushing = self._start(self._flush())

    async def _flush(self) -> None:
        try:
            while self._frames:
                frame = self._frames.popleft()
                if isinstance(frame, int):
                    await self._send({"type": "websocket.close", "code": frame})
                else:
                    await self._send({"type": "websocket.send", "text": frame})
                    self._unsent -= len(frame)
        except Exception:
            self._closing = True
            self._frames.clear()
        self._flushing = None


class SocketConsumer(AsyncConsumer):
    """Reads frames itself.

    Channels' own dispatch visits the shared database thread before every message, where one slow query
    would stall every socket.
    """

    def __init__(self, peer: Callable[[Transport, Mapping[str, Any]], Connection]) -> None:
        self._make_peer = peer

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (await receive())["type"] != "websocket.connect":
            return
        await send({"type": "websocket.accept"})
        # A server's send hardly ever waits, and a task for each would cost more than the sending.
        outbox = Outbox(send, lambda: peer.close(CloseCode.NOT_READING), start=start_eagerly)
        peer = self._make_peer(outbox, scope)
        limit = settings.MAX_MESSAGE_BYTES
        try:
            await peer.connect()
            while (event := await receive())["type"] == "websocket.receive":
                text = event.get("text")
                if len(text.encode() if text else event.get("bytes") or b"") > limit:
                    peer.close(CloseCode.TOO_LARGE)
                await peer.receive(_decode(text))
        finally:
            peer.disconnect()
            outbox.discard()


def socket_route(path: str, peer: type[Connection]) -> URLPattern:
    """Serve a protocol at ``path``, with or without a trailing slash."""
    application: Any = SocketConsumer.as_asgi(peer=peer)
    route: URLPattern = re_path(rf"^{path}/?$", application)
    return route


def _decode(text: str | None) -> Message | None:
    try:
        return None if text is None else _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
