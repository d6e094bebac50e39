"""Which part of the application takes each connection."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from hosting.gate import Receive, Scope, Send
from hosting.handler import QueuedHandler
from protocols.room_server import socket_io
from rooms import catalog, routing


async def _no_such_socket(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


sockets: list[Any] = [*routing.sockets, *(route for offer in catalog.offers() for route in offer.sockets)]

_channels = ProtocolTypeRouter(
    {
        "http": QueuedHandler(slow_paths=("/api/doudizhu/", "/puzzles/")),
        "websocket": URLRouter([*sockets, re_path("", _no_such_socket)]),  # type: ignore[arg-type, list-item]
    }
)
router = socket_io.in_front_of(_channels)
