"""The server under test: its address, its REST routes, and the ways in which it can stop a test."""

import asyncio
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlencode, urlsplit

import msgspec

PATIENCE_SECONDS = 30


class Failure(Exception):
    """Something that a player would have noticed. The text holds no ids, so equal failures add up."""


class RateLimited(Failure):
    def __init__(self) -> None:
        super().__init__(
            "the server's rate limits are on: start it with GAMEHALL_RATE_LIMITS=off, "
            "or ask for fewer --tables and a lower --pace"
        )


def refused(code: str) -> Failure:
    return RateLimited() if code == "rate_limited" else Failure(f"the server refused a command: {code}")


class Target:
    def __init__(self, origin: str) -> None:
        self.origin = origin

    def socket_url(self, path: str, **query: str) -> str:
        return f"ws{self.origin.removeprefix('http')}{path}?{urlencode(query)}"

    async def require_ready(self) -> None:
        status, _ = await self.request("GET", "/readyz")
        if status != 200:
            raise Failure(f"{self.origin} is not a Gamehall that is ready: /readyz answered {status}")

    async def get(self, path: str) -> Any:
        return self._data_of(*await self.request("GET", path))

    async def post(self, path: str, **body: object) -> Any:
        return self._data_of(*await self.request("POST", path, msgspec.json.encode(body)))

    @staticmethod
    def _data_of(status: int, reply: bytes) -> Any:
        if status == 429:
            raise RateLimited
        try:
            envelope = msgspec.json.decode(reply, type=dict[str, Any])
        except msgspec.DecodeError:
            raise Failure(f"the server answered {status}, and not in Gamehall's envelope") from None
        if status != 200:
            raise Failure(f"the server answered {status}: {envelope.get('message')}")
        return envelope.get("data")

    async def request(self, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        try:
            return await asyncio.to_thread(self._request, method, path, body)
        except (OSError, HTTPException) as error:
            reason = getattr(error, "strerror", None) or type(error).__name__
            raise Failure(f"nothing answers at {self.origin} ({reason}): is the server running?") from None

    def _request(self, method: str, path: str, body: bytes | None) -> tuple[int, bytes]:
        address = urlsplit(self.origin)
        kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
        connection = kind(address.netloc, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()
