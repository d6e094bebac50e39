"""Which part of the application takes each connection."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from hosting.gate import Receive, Scope, Send
from hosting.handler import Lane, QueuedHandler
from protocols import routing as protocol_routing
from protocols.room_server import socket_io
from rooms import routing as room_routing


async def _no_such_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets: list[Any] = [*room_routing.sockets, *protocol_routing.sockets]

# Views that wait for a search or a password's hash have lanes of their own, so that they hold up no page.
_SEARCHES = r"\w+ /(api/doudizhu/|api/matches/[^/]+/(marks|review)|puzzles/(?!editor|practice))"
_SIGNING_IN = (
    r"POST /(accounts/(login|register|password|reset|delete)|setup/|api/(auth/(login|register)|account/)"
    r"|admin/(login|password_change|accounts/user/(add|\d+/password)))"
)
_OPENING_OR_JOINING = r"POST /(new/|join|parties/|seasons/|api/(rooms|parties|seasons)(/[^/]+/join)?/?$)"
http = QueuedHandler(
    [
        Lane("files", 1, r"\w+ /static/"),
        Lane("searches", 12, _SEARCHES),
        Lane("passwords", 6, _SIGNING_IN),
        Lane("joins", 6, _OPENING_OR_JOINING),  # a room or a party may have a password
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
router = socket_io.in_front_of(_channels)
