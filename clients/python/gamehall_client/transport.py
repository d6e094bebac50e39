"""The way to a server. Everything else in the library is free of I/O, so a test can supply its own."""

import json
from typing import Protocol

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from gamehall_client.refusal import Refusal
from gamehall_client.shapes import Json

TIMEOUT_SECONDS = 10
LARGEST_FRAME = 16 * 1024 * 1024


class Dropped(Exception):
    """The socket has closed, or never opened."""

    def __init__(self, close_code: int | None = None) -> None:
        self.close_code = close_code


class Socket(Protocol):
    """Sending and receiving raise `Dropped`."""

    async def send(self, frame: Json) -> None: ...

    async def receive(self) -> Json: ...

    async def close(self) -> None: ...


class Transport(Protocol):
    url: str

    async def call(self, method: str, route: str, body: Json | None, token: str | None) -> Json:
        """The envelope that a route under /api/ answers with, or the refusal `unreachable`."""

    async def open(self, token: str | None) -> Socket:
        """A new native socket, or `Dropped`."""

    async def close(self) -> None: ...


def unreachable(url: str) -> Refusal:
    return Refusal("unreachable", f"no Gamehall server answers at {url}")


class Network:
    """HTTP and WebSocket, to an address as people type it: with or without its scheme or a last slash."""

    def __init__(self, typed: str) -> None:
        scheme, _, rest = typed.strip().rpartition("://")
        self.url = f"{scheme.lower().replace('ws', 'http') or 'http'}://{rest.rstrip('/')}"
        self._http = httpx.AsyncClient(timeout=3 * TIMEOUT_SECONDS)

    async def call(self, method: str, route: str, body: Json | None, token: str | None) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            reply = await self._http.request(method, f"{self.url}/api/{route}", json=body, headers=headers)
            envelope = reply.json()
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, ExceptionGroup) as error:
            raise unreachable(self.url) from error
        if not (isinstance(envelope, dict) and envelope.keys() >= {"code", "message", "data"}):
            raise unreachable(self.url)
        return envelope

    async def open(self, token: str | None) -> Socket:
        address = f"ws{self.url.removeprefix('http')}/ws/play{f'?token={token}' if token else ''}"
        try:
            return _WebSocket(
                await connect(
                    address,
                    compression=None,
                    max_size=LARGEST_FRAME,
                    open_timeout=TIMEOUT_SECONDS,
                    ping_interval=TIMEOUT_SECONDS,
                    ping_timeout=TIMEOUT_SECONDS,
                    close_timeout=1,
                )
            )
        except (OSError, EOFError, WebSocketException) as error:
            raise Dropped from error

    async def close(self) -> None:
        await self._http.aclose()


class _WebSocket:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection

    async def send(self, frame: Json) -> None:
        try:
            await self._connection.send(json.dumps(frame))
        except ConnectionClosed as closed:
            raise Dropped(closed.rcvd.code if closed.rcvd else None) from closed

    async def receive(self) -> Json:
        try:
            frame: Json = json.loads(await self._connection.recv())
        except ConnectionClosed as closed:
            raise Dropped(closed.rcvd.code if closed.rcvd else None) from closed
        return frame

    async def close(self) -> None:
        await self._connection.close()
