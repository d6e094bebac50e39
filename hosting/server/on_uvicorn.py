"""Serve on uvicorn, with the same limits and the same clean stop as on daphne."""

import signal
import socket
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from config.asgi import application
from hosting.server import lifecycle
from hosting.server.frames import FINAL_TEXT, client_frames, text_frame


class PromptSocket(WebSocketsSansIOProtocol):
    """Takes a short way for plain text messages, and leaves all else to uvicorn."""

    _in_step = True
    """Every read so far has ended where a frame does. After one that has not, only uvicorn reads."""

    def data_received(self, data: bytes) -> None:
        if not (texts := self._plain_texts(data)):
            super().data_received(data)
            return
        if not self.queue.empty() and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        for text in texts:
            self.queue.put_nowait({"type": "websocket.receive", "text": text})

    async def send(self, message: Any) -> None:
        text = message.get("text")
        if text and self.conn.state is OPEN and self.writable.is_set() and not self.transport.is_closing():
            self.transport.write(text_frame(text))
        else:
            await super().send(message)

    def _plain_texts(self, data: bytes) -> list[str] | None:
        if not (self._in_step and self.handshake_initiated):
            return None
        if (frames := client_frames(data)) is None:
            self._in_step = False
        elif self.conn.state is OPEN and not self.frames and len(data) <= self.config.ws_max_size:
            with suppress(UnicodeDecodeError):
                texts = [payload.decode() for kind, payload in frames if kind == FINAL_TEXT]
                return texts if len(texts) == len(frames) else None
        return None


class DrainingServer(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await lifecycle.start()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await lifecycle.stop()  # first, because uvicorn closes sockets before it tells the application
        await super().shutdown(sockets)


def serve(listener: socket.socket) -> None:
    config = uvicorn.Config(
        application,
        interface="asgi3",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        backlog=socket.SOMAXCONN,
        timeout_keep_alive=65,  # longer than a proxy keeps an idle connection
        timeout_graceful_shutdown=lifecycle.LAST_REQUESTS_SECONDS,
        ws=PromptSocket,
        ws_max_size=settings.MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=lifecycle.PING_SECONDS,
        ws_ping_timeout=lifecycle.PING_SECONDS,
    )
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: None)  # uvicorn raises it again after a clean stop
    DrainingServer(config).run([listener])
