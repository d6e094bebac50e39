"""The Channels consumer under every socket: it decodes frames and hands them to a peer."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from channels.consumer import AsyncConsumer
from django.conf import settings
from django.urls import URLPattern, re_path

from rooms.live.messages import CloseCode
from rooms.sockets.connection import Connection, Message, Transport
from rooms.sockets.outbox import WRITE_TEXTS, DirectOutbox, Outbox

_decoder = msgspec.json.Decoder(dict[str, Any])


class SocketConsumer(AsyncConsumer):
    """Reads frames itself.

    Channels' own dispatch visits the shared database thread before every message, where one slow query
    would stall every socket.
    """

    def __init__(self, peer: Callable[[Transport, Mapping[str, Any]], Connection]) -> None:
        self._make_peer = peer

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (await receive())["type"] != "websocket.connect":
            return
        await send({"type": "websocket.accept"})
        write = scope.get("extensions", {}).get(WRITE_TEXTS)
        outbox = (
            DirectOutbox(send, write) if write else Outbox(send, lambda: peer.close(CloseCode.NOT_READING))
        )
        peer = self._make_peer(outbox, scope)
        limit = settings.MAX_MESSAGE_BYTES
        try:
            await peer.connect()
            while (event := await receive())["type"] == "websocket.receive":
                text = event.get("text")
                if len(text.encode() if text else event.get("bytes") or b"") > limit:
                    peer.close(CloseCode.TOO_LARGE)
                await peer.receive(_decode(text))
        finally:
            peer.disconnect()
            outbox.discard()


def socket_route(path: str, peer: type[Connection]) -> URLPattern:
    """Serve a protocol at ``path``, with or without a trailing slash."""
    application: Any = SocketConsumer.as_asgi(peer=peer)
    route: URLPattern = re_path(rf"^{path}/?$", application)
    return route


def _decode(text: str | None) -> Message | None:
    try:
        return None if text is None else _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
