"""Serve on uvicorn, with the same limits and the same clean stop as on daphne."""

import signal
import socket
from typing import Any

import uvicorn
from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from config.asgi import application
from config.server import lifecycle
from config.server.frames import text_frame


class PromptSocket(WebSocketsSansIOProtocol):
    async def send(self, message: Any) -> None:
        text = message.get("text")
        if text and self.conn.state is OPEN and self.writable.is_set() and not self.transport.is_closing():
            self.transport.write(text_frame(text))
        else:
            await super().send(message)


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
