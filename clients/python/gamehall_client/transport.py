"""The way to a server. Everything else in the library is free of I/O, so a test can supply its own."""

import json
import ssl
from typing import Protocol

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from gamehall_client.address import read_address
from gamehall_client.refusal import Refusal
from gamehall_client.shapes import Json

TIMEOUT_SECONDS = 10
LARGEST_FRAME = 16 * 1024 * 1024
LARGEST_COMMAND = 16 * 1024
"""In bytes. The server closes a socket that sends more."""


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


def unreachable(url: str, fault: str = "") -> Refusal:
    return Refusal("unreachable", f"{url} {fault}" if fault else f"no Gamehall server answers at {url}")


def encode(frame: Json) -> str:
    text = json.dumps(frame, separators=(",", ":"))
    if len(text) > LARGEST_COMMAND:
        raise Refusal(
            "too_large", f"this command has {len(text)} bytes, and the server takes at most {LARGEST_COMMAND}"
        )
    return text


def _tls_fault(error: BaseException | None) -> str:
    while error and not isinstance(error, ssl.SSLError):
        error = error.__cause__ or error.__context__
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"has no valid HTTPS certificate ({error.verify_message})"
    is_plain_http = isinstance(error, ssl.SSLError) and error.reason in (
        "WRONG_VERSION_NUMBER",
        "RECORD_LAYER_FAILURE",
    )
    return "does not speak HTTPS" if is_plain_http else ""


class Network:
    """The real transport: HTTP and WebSocket."""

    def __init__(self, typed: str) -> None:
        self.url = read_address(typed)
        self._http = httpx.AsyncClient(timeout=3 * TIMEOUT_SECONDS)

    async def call(self, method: str, route: str, body: Json | None, token: str | None) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            reply = await self._http.request(method, f"{self.url}/api/{route}", json=body, headers=headers)
            if reply.has_redirect_location:
                target = reply.headers["Location"].partition("/api/")[0] or "another address"
                raise unreachable(self.url, f"redirects to {target}: give the server's own address")
            envelope = reply.json()
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, ExceptionGroup) as error:
            raise unreachable(self.url, _tls_fault(error)) from error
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
            await self._connection.send(encode(frame))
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
