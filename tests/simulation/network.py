"""The client library's way to the simulated workers: into the real views, and the real socket consumer."""

import asyncio
import json
from contextlib import suppress
from functools import cache

from django.core.handlers.base import BaseHandler
from django.test import RequestFactory

from gamehall_client.transport import Dropped, unreachable
from rooms.sockets.consumer import SocketConsumer
from rooms.sockets.play.peer import PlayPeer

REQUEST_SECONDS = 30
PING_SECONDS = 20
"""Until one end finds that the other has gone without a word."""


class Transport:
    url = "http://localhost"

    def __init__(self, cluster):
        self.lines = []
        self._cluster = cluster

    async def call(self, method, route, body, token):
        if not (line := self._dial()):
            raise unreachable(self.url)
        headers = {"Host": "localhost"} | ({"Authorization": f"Bearer {token}"} if token else {})
        request = RequestFactory().generic(
            method, f"/api/{route}", json.dumps(body or {}), "application/json", headers=headers
        )
        line.worker.start_thread(lambda: line.to_client(_views().get_response(request).content))
        with suppress(Dropped, TimeoutError):
            async with asyncio.timeout(REQUEST_SECONDS):
                try:
                    return await line.receive()
                finally:
                    line.worker.lines.pop(line, None)
        raise unreachable(self.url)

    async def open(self, token):
        if not (line := self._dial()):
            raise Dropped
        self.lines.append(line)
        line.serve(token)
        return line

    async def close(self):
        pass

    def _dial(self):
        workers = self._cluster.listening
        return Line(self._cluster.world.rng.choice(workers)) if workers else None


class Line:
    """One TCP connection: in order, until it is cut and what was on its way is lost."""

    def __init__(self, worker):
        self.worker, self._client = worker, asyncio.get_running_loop()
        self.heard, self.said = [], []
        self._for_client, self._for_worker = asyncio.Queue(), asyncio.Queue()
        self._delay = worker.world.rng.uniform(0.005, 0.08)
        self._is_cut = False
        worker.lines[self] = None

    def serve(self, token):
        scope = {"query_string": f"token={token}".encode(), "headers": []}
        self._for_worker.put_nowait({"type": "websocket.connect"})
        self._serving = self.worker.create_task(
            SocketConsumer(PlayPeer)(scope, self._for_worker.get, self._take_from_worker)
        )

    def cut(self, is_silent=False):
        if not self._is_cut:
            self._is_cut = True
            self.worker.lines.pop(self, None)
            for end, queue, news in (
                (self._client, self._for_client, Dropped()),
                (self.worker, self._for_worker, {"type": "websocket.disconnect"}),
            ):
                wait = PING_SECONDS * self.worker.world.rng.random() if is_silent else self._delay
                end.call_later(wait, queue.put_nowait, news)

    def to_client(self, message):
        self._carry(self._client, self._for_client, message)

    # The client library's `Socket`

    async def send(self, frame):
        self.said.append(frame)
        self._carry(self.worker, self._for_worker, {"type": "websocket.receive", "text": json.dumps(frame)})

    async def receive(self):
        if isinstance(message := await self._for_client.get(), Dropped):
            raise message
        self.heard.append(json.loads(message))
        return json.loads(message)

    async def close(self):
        self.cut()

    async def _take_from_worker(self, event):
        if event["type"] == "websocket.send":
            self.to_client(event["text"])
        elif event["type"] == "websocket.close":
            self.to_client(Dropped(event["code"]))

    def _carry(self, end, queue, message):
        end.call_later(self._delay, lambda: self._is_cut or queue.put_nowait(message))


@cache
def _views():
    handler = BaseHandler()
    handler.load_middleware()
    return handler
