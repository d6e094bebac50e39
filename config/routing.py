"""Which part of the application takes each connection."""

import asyncio
from functools import cache
from importlib import import_module
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from hosting.gate import Receive, Scope, Send
from hosting.handler import Lane, QueuedHandler
from protocols import routing as protocol_routing
from rooms import routing as room_routing


async def _no_such_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets: list[Any] = [*room_routing.sockets, *protocol_routing.sockets]

# Views that wait for a search or a password's hash have lanes of their own, so that they hold up no page.
_SEARCHES = r"\w+ /(api/doudizhu/|api/matches/[^/]+/marks|puzzles/(?!editor|practice))"
_SIGNING_IN = (
    r"POST /(accounts/(login|register|password|reset|delete)|setup/|api/(auth/(login|register)|account/)"
    r"|admin/(login|password_change|accounts/user/(add|\d+/password)))"
)
_OPENING_OR_JOINING = (
    r"POST /(new/|join|(api/)?matches/[^/]+/retry"
    r"|parties/|seasons/|api/(rooms|parties|seasons)(/[^/]+/(join|unlock|follow|configure))?/?$)"
)
http = QueuedHandler(
    [
        Lane("files", 1, r"\w+ /static/"),
        Lane("searches", 12, _SEARCHES),
        Lane("passwords", 6, _SIGNING_IN),
        Lane("joins", 6, _OPENING_OR_JOINING),  # a room, party or season may have a password
        Lane("reads", 4, r"(GET|HEAD|OPTIONS) "),
        Lane("writes", 4),
    ]
)

_channels = ProtocolTypeRouter(
    {
        "http": http,
        "websocket": URLRouter([*sockets, re_path("", _no_such_socket)]),  # type: ignore[arg-type, list-item]
    }
)


@cache
def _socket_io() -> asyncio.Task[Any]:
    """Loaded on first use, off the event loop: most halls never need it, and it is slow to import."""

    async def load() -> Any:
        module = await asyncio.to_thread(import_module, "protocols.room_server.socket_io")
        return module.in_front_of(_channels)

    return asyncio.create_task(load())


async def router(scope: Scope, receive: Receive, send: Send) -> None:
    is_socket_io = f"{scope['path']}/".startswith("/socket.io/")
    application: Any = await asyncio.shield(_socket_io()) if is_socket_io else _channels
    await application(scope, receive, send)
