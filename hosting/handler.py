"""Run Django's views on a few fixed threads, with a bounded queue in front of them.

Django's own ASGI handler starts a thread for each request. A crowd would then take the processor, the memory
and the database from the running games.
"""

import asyncio
import re
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

from accounts import metrics
from hosting import refusals

MAX_WAITING = 1000
MAX_WAIT_SECONDS = 30

# In JSON, in a form, or in a multipart form. A blank field is not hashed.
_HOLDS_A_PASSWORD = re.compile(rb'password\w*(=[^&]|"\s*:\s*"[^"]|"\r\n\r\n[^\r])', re.IGNORECASE)


class Lane:
    """Threads, and the requests that wait for one of them in the order of their arrival."""

    def __init__(self, name: str, threads: int) -> None:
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

    def __init__(self, slow_paths: tuple[str, ...]) -> None:
        self.load_middleware(is_async=False)
        self._slow_paths = slow_paths
        self._files = Lane("files", threads=1)
        self._reads = Lane("reads", threads=4)
        self._writes = Lane("writes", threads=4)
        self._slow = Lane("slow", threads=12)  # they wait for a hash or a search, without the GIL

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (event := await receive())["type"] != "http.request":
            return
        body = event["body"]  # whole, since the gate has read it
        hang_up = asyncio.ensure_future(receive())
        try:
            response = await self._lane(scope, body).run(
                lambda: None if hang_up.done() else self._respond(scope, body)
            )
            if not hang_up.done():
                await self._send(response or refusals.busy(scope), send)
        finally:
            hang_up.cancel()

    def _lane(self, scope: Mapping[str, Any], body: bytes) -> Lane:
        if scope["path"].startswith(settings.STATIC_URL):
            return self._files
        if scope["path"].startswith(self._slow_paths) or _HOLDS_A_PASSWORD.search(body):
            return self._slow
        return self._reads if scope["method"] in ("GET", "HEAD", "OPTIONS") else self._writes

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
