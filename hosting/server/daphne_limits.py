"""Give daphne the bounds that it lacks, whether `serve`, `runserver` or `daphne` itself runs it.

Left alone it buffers whole request bodies, all that a client will not read and all that the application has
not read yet, and it logs query strings.
"""

import asyncio
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from autobahn.websocket import protocol as autobahn
from daphne import http_protocol, server, ws_protocol
from django.conf import settings
from twisted.internet import tcp

from hosting.bodies import body_limit
from hosting.server.frames import client_frames, plain_texts, text_frame
from rooms.sockets.outbox import WRITE_TEXTS

MAX_UNREAD_MESSAGES = 64
MESSAGE_TOO_BIG = 1009
LINGER_SECONDS = 5


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Hands an oversized request to the application at once, to be refused, and discards the rest of it."""

    def gotLength(self, length: int | None) -> None:
        self.content = BytesIO()
        self._parsePOSTFormSubmission = False  # Twisted would answer a broken form outside the envelope
        self._limit = body_limit(self.channel._path.decode("latin-1"))
        if length is not None and length > self._limit:
            self.requestHeaders.removeHeader(b"Expect")
            self._discard_the_rest()
            self.channel.length = 0

    def handleContentChunk(self, data: bytes) -> None:
        if self.channel is None or self.channel.dataReceived is _discard:
            return
        self.content.write(data)
        if self.content.tell() > self._limit:  # chunked, so there was no length to go by
            self._discard_the_rest()
            self.channel._transferDecoder.finishCallback = _discard
            self.channel.allContentReceived()

    def process(self) -> None:
        super().process()
        self.uri = self.path  # only the access log reads it from here on, and our queries hold secrets

    def _discard_the_rest(self) -> None:
        # Closing with bytes unread would reset the connection, and the client would never see its 413.
        self.setHeader(b"Connection", b"close")
        self.channel.dataReceived = _discard
        self.channel.persistent = True
        self.channel.timeOut = LINGER_SECONDS


def _discard(data: bytes) -> None:
    pass


class BoundedSocket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    _paused = False
    _limit = settings.MAX_MESSAGE_BYTES

    def onOpen(self) -> None:
        super().onOpen()
        self.failByDrop = False  # say why, with a close code
        self.closeHandshakeTimeout = LINGER_SECONDS
        self.server.websocket_timeout = -1  # or it closes every socket after a day
        self.transport.unregisterProducer()  # frees the HTTP request that opened this socket

    def dataReceived(self, data: bytes) -> None:
        """Plain text takes a short way in, since autobahn's own was a seventh of the event loop's work."""
        is_between_messages = self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message or self.autoPingTimeoutCall
        )
        frames = client_frames(data) if is_between_messages and len(data) <= self._limit else None
        if frames and plain_texts(frames):
            for _, payload in frames:
                self.onMessage(payload, is_binary=False)
        else:
            super().dataReceived(data)

    def onMessageFrameBegin(self, length: int) -> None:
        # daphne's own size limit would also apply to what we send.
        if not self.failedByMe and self.message_data_total_length + length > self._limit:
            self._fail_connection(MESSAGE_TOO_BIG, f"messages are limited to {self._limit} bytes")
        super().onMessageFrameBegin(length)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:
        super().onMessage(payload, is_binary)
        if not self._paused and self.application_queue.qsize() > MAX_UNREAD_MESSAGES:
            self._paused = True
            self.transport.pauseProducing()
            self._resume_once_read()

    def write_texts(self, texts: Sequence[bytes]) -> None:
        if self.state != self.STATE_OPEN:
            return
        frames = b"".join(map(text_frame, texts))
        # Twisted would wait a turn of the loop, and register and unregister the socket for it.
        sent = self.transport.writeSomeData(frames) if self._can_write_at_once() else 0
        if rest := frames[sent:] if isinstance(sent, int) else frames:  # Twisted deals with a failure
            self.sendData(rest)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if self.state not in (self.STATE_CLOSING, self.STATE_CLOSED):
            super().serverSend(content, binary)

    def sendData(self, *args: Any, **kwargs: Any) -> None:
        super().sendData(*args, **kwargs)
        if self._unsent() > settings.MAX_UNSENT_BYTES:
            self.dropConnection(abort=True)

    def _can_write_at_once(self) -> bool:
        """Plain daphne may have put TLS between this protocol and its socket."""
        transport: Any = self.transport
        is_plain = isinstance(transport, tcp.Connection) and not transport.TLS
        return bool(is_plain and transport.connected and not self._unsent())

    def _unsent(self) -> int:
        transport = self.transport
        return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)

    def _resume_once_read(self) -> None:
        if self.state != self.STATE_OPEN or self.application_queue.empty():
            self._paused = False
            self.transport.resumeProducing()
        else:
            asyncio.get_running_loop().call_later(0.01, self._resume_once_read)


_create_application = server.Server.create_application


def _offer_writing(self: Any, protocol: Any, scope: dict[str, Any]) -> Any:
    if isinstance(protocol, BoundedSocket):
        scope["extensions"] = {WRITE_TEXTS: protocol.write_texts}
    return _create_application(self, protocol, scope)


def install() -> None:
    server.Server.create_application = _offer_writing
    http_protocol.WebRequest = BoundedRequest
    ws_protocol.WebSocketFactory.protocol = BoundedSocket
    # It pretty-prints its settings for every socket, for a debug line: a seventh of the cost of connecting.
    vars(autobahn)["pformat"] = repr
