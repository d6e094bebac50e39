"""One client WebSocket, cheap enough that the load generator outruns the server that it measures."""

import asyncio
from collections.abc import Callable
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

_END_OF_HEADERS = b"\r\n\r\n"
_LENGTH_BYTES = {126: 2, 127: 8}
_BINARY, _CLOSE, _PING = map(int, (Opcode.BINARY, Opcode.CLOSE, Opcode.PING))
_FINAL = 0x80


class Line(asyncio.Protocol):
    """Splits frames itself: the library's parser costs a client more than a move costs the server."""

    def __init__(self, on_message: Callable[[bytes], None], on_close: Callable[[str], None]) -> None:
        self._on_message = on_message
        self._on_close = on_close
        self._unread = b""
        self._fragments = b""
        self._why_closed = "the connection was lost"
        self._answered: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    async def open(self, url: str) -> None:
        uri = parse_uri(url)
        handshake = ClientProtocol(uri)
        await asyncio.get_running_loop().create_connection(lambda: self, uri.host, uri.port, ssl=uri.secure)
        self._transport.write(handshake.connect().serialize())
        handshake.receive_data(await self._answered)
        if handshake.state is not State.OPEN:
            self.close()
            raise ConnectionError("the WebSocket handshake was refused")

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def send(self, payload: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        if self.is_open:
            self._transport.write(Frame(opcode, payload).serialize(mask=True))

    def close(self) -> None:
        self._on_close = lambda _: None
        self.send((1000).to_bytes(2), Opcode.CLOSE)
        self._transport.close()

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answered.done():
            self._on_close(self._why_closed)
        else:
            self._answered.set_exception(ConnectionError(self._why_closed))

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._answered.done():
            if _END_OF_HEADERS not in data:
                self._unread = data
                return
            headers, _, data = data.partition(_END_OF_HEADERS)
            self._answered.set_result(headers + _END_OF_HEADERS)
        self._unread = self._read_frames(data) if self._was_upgraded() else b""

    def _was_upgraded(self) -> bool:
        return not self._answered.cancelled() and self._answered.result().startswith(b"HTTP/1.1 101")

    def _read_frames(self, data: bytes) -> bytes:
        """Handle each whole frame, and return what is left."""
        at = 0
        while len(data) >= at + 2:
            start, length = at + 2, data[at + 1]
            if extra := _LENGTH_BYTES.get(length):
                start, length = start + extra, int.from_bytes(data[start : start + extra])
            if len(data) < start + length:
                break
            self._take(data[at], data[start : start + length])
            at = start + length
        return data[at:]

    def _take(self, first_byte: int, payload: bytes) -> None:
        opcode = first_byte & 0x0F
        if opcode <= _BINARY:
            self._fragments += payload
            if first_byte & _FINAL:
                message, self._fragments = self._fragments, b""
                self._on_message(message)
        elif opcode == _PING:
            self.send(payload, Opcode.PONG)
        elif opcode == _CLOSE:
            self._why_closed = f"the server closed a socket with code {int.from_bytes(payload[:2])}"
            self._transport.close()
