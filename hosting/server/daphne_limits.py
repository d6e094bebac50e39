"""Give daphne the bounds that it lacks, whether `serve`, `runserver` or `daphne` itself runs it.

Left alone it buffers whole request bodies, all that a client will not read and all that the application has
not read yet, and it logs query strings.
"""

import asyncio
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from daphne import http_protocol, ws_protocol
from django.conf import settings
from twisted.internet import tcp
from websockets.frames import Opcode, apply_mask  # type: ignore[attr-defined]

from hosting.bodies import body_limit
from hosting.logs import without_secrets
from hosting.server.framing import framed

MAX_UNREAD_MESSAGES = 64
LINGER_SECONDS = 5


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Hands an oversized request to the application at once, to be refused, and discards the rest of it.

    It uses private attributes, since Twisted has no public way to limit a body or to answer before its end.
    """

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
        # From here on, only logs read it.
        self.uri = without_secrets(self.path.decode("latin-1")).encode("latin-1")

    def _discard_the_rest(self) -> None:
        # Closing with bytes unread would reset the connection, and the client would never see its 413.
        self.setHeader(b"Connection", b"close")
        self.channel.dataReceived = _discard
        self.channel.persistent = True
        self.channel.timeOut = LINGER_SECONDS


def _discard(data: bytes) -> None:
    pass


class BoundedSocket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    """Limits a message's size, and what waits to be read at either end.

    It is its transport's producer, so Twisted tells it when the client has taken all that was written.
    """

    applyMask = False  # noqa: N815 (autobahn's option; see `onFrameData`)
    CONFIG_ATTRS = ()  # see `connectionMade`
    message_data: list[bytes]
    _is_reading = True
    _backlog: int | None = None
    """Bytes given to Twisted since its buffer was last empty. Under TLS: since it filled, or else None."""

    def connectionMade(self) -> None:
        """autobahn would copy these options too, but pretty-print them for a tenth of a socket's CPU."""
        for option in ws_protocol.WebSocketProtocol.CONFIG_ATTRS:
            if not hasattr(self, option):
                setattr(self, option, getattr(self.factory, option))
        super().connectionMade()

    def onOpen(self) -> None:
        super().onOpen()
        self.maxMessagePayloadSize = settings.MAX_MESSAGE_BYTES
        self.utf8validateIncoming = False  # daphne decodes each text, which checks it again
        self.failByDrop = False  # say why, with a close code
        self.closeHandshakeTimeout = LINGER_SECONDS
        self.server.websocket_timeout = -1  # or it closes every socket after a day
        self.transport.unregisterProducer()  # frees the HTTP request that opened this socket
        # Plain daphne may have put TLS between this protocol and its socket.
        self._is_plain = isinstance(self.transport, tcp.Connection) and not self.transport.TLS
        self.transport.registerProducer(self, streaming=not self._is_plain)
        if self._is_plain:
            self._backlog = len(self.http_response_data)  # the handshake is still on its way out

    def dataReceived(self, data: bytes) -> None:
        """autobahn's own first colours a debug line that nobody reads, for a twentieth of a move's CPU."""
        self._dataReceived(data)

    def onFrameData(self, payload: bytes) -> Any:
        """autobahn's own unmasking gives up the interpreter lock six times for each message."""
        if mask := self.current_frame.mask:
            start = (self.current_frame_masker.pointer() - len(payload)) % len(mask)
            payload = apply_mask(payload, mask[start:] + mask[:start])
        return super().onFrameData(payload)

    def onMessageEnd(self) -> None:
        """autobahn's own also makes a future for each message, for listeners that daphne does not have."""
        parts, self.message_data = self.message_data, []
        if not self.failedByMe:
            self.onMessage(b"".join(parts), self.message_is_binary)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:
        try:
            super().onMessage(payload, is_binary)
        except UnicodeDecodeError:
            self._invalid_payload("a text message must be UTF-8")
        if self._is_reading and self.application_queue.qsize() > MAX_UNREAD_MESSAGES:
            self._is_reading = False
            self.transport.pauseProducing()
            self._resume_once_read()

    def write_messages(self, payloads: Sequence[bytes], opcode: Opcode = Opcode.TEXT) -> None:
        """Straight to the socket. Through ASGI's `send` and Twisted's buffer, a move takes 50% more CPU."""
        if self.state != self.STATE_OPEN:
            return
        frames = framed(payloads, opcode)
        # Twisted's `write` waits a turn of the loop, and registers and unregisters the socket for it.
        sent = self.transport.writeSomeData(frames) if self._is_plain and not self._backlog else 0
        if rest := frames[sent:] if isinstance(sent, int) else frames:  # Twisted deals with a failure
            self.sendData(rest)

    def sendMessage(self, payload: bytes, is_binary: bool = False) -> None:
        """autobahn's own would hold what we send to the limit on what we receive."""
        self.write_messages([payload], Opcode.BINARY if is_binary else Opcode.TEXT)

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:
        super().sendData(data, *args, **kwargs)
        if self._backlog is not None:
            self._backlog += len(data)
            if self._backlog > settings.MAX_UNSENT_BYTES:
                self.dropConnection(abort=True)

    def pauseProducing(self) -> None:
        self._backlog = self._backlog or 0

    def resumeProducing(self) -> None:
        self._backlog = 0 if self._is_plain else None

    def stopProducing(self) -> None:
        self._is_plain = False  # the socket has gone, so only Twisted may touch it

    def _resume_once_read(self) -> None:
        if self.state != self.STATE_OPEN or self.application_queue.empty():
            self._is_reading = True
            self.transport.resumeProducing()
        else:
            asyncio.get_running_loop().call_later(0.01, self._resume_once_read)


def install() -> None:
    """daphne has no option for its classes, and `daphne config.asgi:application` must have the limits too."""
    http_protocol.WebRequest = BoundedRequest
    ws_protocol.WebSocketFactory.protocol = BoundedSocket
