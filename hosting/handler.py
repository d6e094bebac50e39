"""Run Django's views on a few fixed threads, with a bounded queue in front of them.

Django's own ASGI handler starts a thread for each request. A crowd would then take the processor, the memory
and the database from the running games.
"""

import asyncio
import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core import signals
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

from accounts import metrics
from hosting import refusals

MAX_WAITING = 1000
MAX_WAIT_SECONDS = 30


class Lane:
    """Threads, and the requests that wait for one of them in the order of their arrival."""

    def __init__(self, name: str, threads: int, routes: str = "") -> None:
        """``routes`` is a pattern for the start of a request's method and path, as in `GET /rooms/`."""
        self.name = name
        self.routes = re.compile(routes)
        self._executor = ThreadPoolExecutor(threads, f"request-{name}")
        self._free = asyncio.Semaphore(threads)
        self._waiting = 0
        metrics.REQUESTS_WAITING.labels(name).set_function(lambda: self._waiting)

    async def run(self, view: Callable[[], HttpResponseBase | None]) -> HttpResponseBase | None:
        """None if the queue is full or too slow, and then the view has not run."""
        if self._waiting >= MAX_WAITING:
            return None
        self._waiting += 1
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await self._free.acquire()
        except TimeoutError:
            return None
        finally:
            self._waiting -= 1
        try:
            return await sync_to_async(view, thread_sensitive=False, executor=self._executor)()
        finally:
            self._free.release()


class QueuedHandler(ASGIHandler):
    """Each kind of request has its own lane, so that a crowd signing in holds up no page or file."""

    def __init__(self, lanes: Sequence[Lane]) -> None:
        """A request takes the first lane whose routes match it, so the last lane must match any."""
        self.load_middleware(is_async=False)
        self._lanes = lanes

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (event := await receive())["type"] != "http.request":
            return
        body = event["body"]  # whole, since the gate has read it
        hang_up = asyncio.ensure_future(receive())
        try:
            response = await self.lane_for(scope).run(
                lambda: None if hang_up.done() else self._respond(scope, body)
            )
            if not hang_up.done():
                await self._send(response or refusals.busy(scope), send)
        finally:
            hang_up.cancel()

    def lane_for(self, scope: Mapping[str, Any]) -> Lane:
        request = f"{scope['method']} {scope['path']}"
        return next(lane for lane in self._lanes if lane.routes.match(request))

    def _respond(self, scope: dict[str, Any], body: bytes) -> HttpResponseBase:
        """The whole answer is made here, so that a client that reads slowly holds no thread."""
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=type(self), scope=scope)
        request, malformed = self.create_request(scope, BytesIO(body))
        response = self.get_response(request) if request else malformed
        assert response is not None
        try:
            return _read_whole(response)
        finally:
            response.close()

    async def _send(self, response: HttpResponseBase, send: Any) -> None:
        if not response.streaming:
            await self.send_response(response, send)
            return
        async with ThreadSensitiveContext():  # the admin's export, which reads the database as it goes
            try:
                await self.send_response(response, send)
            finally:
                await signals.request_finished.asend(sender=type(self))


def _read_whole(response: HttpResponseBase) -> HttpResponseBase:
    if not isinstance(response, StreamingHttpResponse) or response.is_async:
        return response
    whole = HttpResponse(b"".join(response), status=response.status_code)
    whole.headers, whole.cookies = response.headers, response.cookies
    return whole
