"""Serve on daphne, adding the start-up and the clean stop that it has no events for."""

import asyncio
import logging
import signal
import socket
from typing import Any

from daphne.server import Server, reactor, twisted_loop
from twisted.internet.defer import Deferred

from config.asgi import application
from hosting.server import lifecycle
from rooms.sockets.outbox import WRITE_TEXTS

ACCEPTS_A_TURN = 4
"""A move takes several turns of the event loop, and in each it waits for that turn's handshakes."""


class DrainingServer(Server):  # type: ignore[misc]
    def __init__(self, listener: socket.socket) -> None:
        super().__init__(
            application,
            endpoints=[listener],
            ping_interval=lifecycle.PING_SECONDS,
            ping_timeout=lifecycle.PING_SECONDS,
            websocket_handshake_timeout=lifecycle.PING_SECONDS,
            ready_callable=lambda: self._listen(listener),
        )
        self.endpoints: list[Any] = []  # daphne demands an endpoint, but can adopt only an IPv4 socket

    def _listen(self, listener: socket.socket) -> None:
        port = reactor.adoptStreamPort(listener.fileno(), listener.family, self.http_factory)
        accept = port.doRead

        def accept_a_few() -> None:
            port.numberAccepts = ACCEPTS_A_TURN  # Twisted raises it to fit any crowd
            accept()

        port.doRead = accept_a_few

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            scope["extensions"] = {WRITE_TEXTS: protocol.write_messages}
        return super().create_application(protocol, scope)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(twisted_loop.create_task(self._drain()))

    async def _drain(self) -> None:
        await lifecycle.stop()
        await self._wait_for_requests()
        for task in self._running():
            task.cancel()
        await self._wait_for_requests()
        await asyncio.sleep(0.05)  # Twisted writes the last replies on its next turn

    async def _wait_for_requests(self) -> None:
        if running := self._running():
            await asyncio.wait(running, timeout=lifecycle.LAST_REQUESTS_SECONDS)

    def _running(self) -> list[asyncio.Task[None]]:
        tasks = (details.get("application_instance") for details in self.connections.values())
        return [task for task in tasks if task and not task.done()]


def serve(listener: socket.socket) -> None:
    logging.getLogger("daphne").setLevel(logging.WARNING)
    twisted_loop.run_until_complete(lifecycle.start())
    # A shell starts background jobs with SIGINT ignored, and Twisted would leave it so.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    DrainingServer(listener).run()
