"""Queue one client's outgoing messages, so that a slow client never makes a room wait."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import Context
from typing import Any, ClassVar

import msgspec
from django.conf import settings

from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

WRITE_TEXTS = "gamehall.write_texts"
"""Our ASGI extension: a function that writes text messages at once, and drops a client that does not read."""
MOST_IN_A_WRITE = 32

_encode = msgspec.json.Encoder().encode


def encode(message: object) -> str:
    return _encode(message).decode()


class Outbox:
    """Sends in order without making anyone wait. A client that lets it overflow is closed."""

    def __init__(self, send: Callable[[dict[str, Any]], Any], on_overflow: Callable[[], None]) -> None:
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
            self._flushing = spawn(self._flush())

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


class DirectOutbox:
    """For our own servers: a message needs no task, and a command's state and `ok` share a system call."""

    _due: ClassVar[list["DirectOutbox"]] = []

    def __init__(
        self, send: Callable[[dict[str, Any]], Any], write: Callable[[Sequence[bytes]], None]
    ) -> None:
        self._send, self._write = send, write
        self._texts: list[bytes] = []
        self._closing = False

    def send(self, message: object) -> None:
        if self._closing:
            return
        if not self._texts:
            if not self._due:  # two turns of the loop, since whoever awaits an answer wakes in the first
                loop = asyncio.get_running_loop()
                loop.call_soon(loop.call_soon, self._flush_all, context=Context())
            self._due.append(self)
        self._texts.append(message.encode() if isinstance(message, str) else _encode(message))
        if len(self._texts) >= MOST_IN_A_WRITE:
            self._flush()

    def close(self, code: int) -> None:
        if not self._closing:
            self._flush()
            self._closing = True
            spawn(self._send_close(int(code)))

    def discard(self) -> None:
        self._closing, self._texts = True, []

    async def _send_close(self, code: int) -> None:
        with suppress(Exception):  # each ASGI server raises its own exception if the client has gone
            await self._send({"type": "websocket.close", "code": code})

    def _flush(self) -> None:
        if texts := self._texts:
            self._texts = []
            self._write(texts)

    @classmethod
    def _flush_all(cls) -> None:
        due = cls._due.copy()
        cls._due.clear()  # assigning to the class would empty Python's caches of its attributes
        for outbox in due:
            try:
                outbox._flush()
            except Exception:
                logger.exception("A socket could not be written to")
