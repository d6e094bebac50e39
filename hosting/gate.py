"""What every connection passes before the application: probes, proxy headers and the body limit."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.http import HttpResponse

from accounts import address
from hosting import monitoring, refusals
from hosting.bodies import body_limit
from hosting.server import lifecycle

Scope = MutableMapping[str, Any]
Event = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]


class Gate:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self._application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return
        await lifecycle.start()  # plain daphne and runserver have no start-up event
        if address.comes_from_proxy(scope):
            scope = _as_the_client_sent_it(scope)
        if scope["type"] != "http":
            await self._application(scope, receive, send)
        elif probe := _probe(scope["path"]) or monitoring.answer(scope):
            await _respond(send, probe)
        elif (request := await _read_request(scope, receive)) is None:
            await _respond(send, refusals.too_large(scope))
        else:
            await self._application(scope, _replaying(request, receive), send)


def _probe(path: str) -> HttpResponse | None:
    """Answered without Django, so that neither a busy thread nor a balancer's Host header can fail it."""
    if path.rstrip("/") not in ("/healthz", "/readyz"):
        return None
    if path.startswith("/readyz") and (trouble := monitoring.trouble()):
        return HttpResponse(f"not ready: {trouble}\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


def _as_the_client_sent_it(scope: Scope) -> Scope:
    scope = dict(scope)
    if address.header(scope, "x-forwarded-proto").rpartition(",")[2].strip().lower() in ("https", "wss"):
        scope["scheme"] = "https" if scope["type"] == "http" else "wss"
    if host := address.header(scope, "x-forwarded-host").rpartition(",")[2].strip():
        others = [(name, value) for name, value in scope["headers"] if name != b"host"]
        scope["headers"] = [*others, (b"host", host.encode("latin-1"))]
    return scope


async def _read_request(scope: Scope, receive: Receive) -> Event | None:
    """The whole body as one event, or None as soon as it is known to be too large."""
    declared, limit = address.header(scope, "content-length"), body_limit(scope["path"])
    if declared.isdecimal() and float(declared) > limit:
        return None
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        body += event.get("body", b"")
        if len(body) > limit:
            return None
        if not event.get("more_body"):
            return {"type": "http.request", "body": bytes(body), "more_body": False}
    return event  # the client has gone


def _replaying(first: Event, receive: Receive) -> Receive:
    unread = [first]

    async def replay() -> Event:
        return unread.pop() if unread else await receive()

    return replay


async def _respond(send: Send, response: HttpResponse) -> None:
    response["Cache-Control"] = "no-store"
    response["Content-Length"] = len(response.content)
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
