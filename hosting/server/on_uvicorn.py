"""Serve on uvicorn, with the same limits and the same clean stop as on daphne."""

import asyncio
import signal
import socket
from collections.abc import Sequence

import h11
import uvicorn
from django.conf import settings
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from config.asgi import application
from hosting.server import lifecycle
from hosting.server.framing import framed
from rooms.sockets.outbox import WRITE_TEXTS

REQUEST_SECONDS = 30


class TimedRequests(H11Protocol):
    """Closes a connection whose request does not arrive in time. uvicorn times only the pause between two.

    On h11, because httptools drops the body of a request that offers HTTP/2, as `curl --http2` does.
    """

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._time_request(is_arriving=True)

    def handle_events(self) -> None:
        super().handle_events()
        is_http = self.transport.get_protocol() is self
        is_between_requests = self.timeout_keep_alive_task is not None
        is_unfinished = self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        self._time_request(is_arriving=is_http and is_unfinished and not is_between_requests)

    def connection_lost(self, exc: Exception | None) -> None:
        self._time_request(is_arriving=False)
        super().connection_lost(exc)

    def _time_request(self, is_arriving: bool) -> None:
        if is_arriving and not self._deadline:
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self.transport.close)
        elif self._deadline and not is_arriving:
            self._deadline.cancel()
            self._deadline = None


class BoundedSocket(WebSocketsSansIOProtocol):
    """Sends text without ever waiting, and drops a client that lets too much of it pile up."""

    async def run_asgi(self) -> None:
        self.scope["extensions"] = {**self.scope["extensions"], WRITE_TEXTS: self.write_texts}  # type: ignore[dict-item]
        await super().run_asgi()

    def write_texts(self, texts: Sequence[bytes]) -> None:
        """Straight to the transport. Through ASGI's `send`, a move takes 20% more CPU."""
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(framed(texts))
            self._drop_if_not_reading()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._drop_if_not_reading()  # it may have answered pings

    def _drop_if_not_reading(self) -> None:
        if self.transport.get_write_buffer_size() > settings.MAX_UNSENT_BYTES:
            self.transport.abort()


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
        http=TimedRequests,
        ws=BoundedSocket,
        ws_max_size=settings.MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=lifecycle.PING_SECONDS,
        ws_ping_timeout=lifecycle.PING_SECONDS,
    )
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: None)  # uvicorn raises it again after a clean stop
    DrainingServer(config).run([listener])
