"""Signing in and opening the socket, in one call."""

import re
from collections.abc import Coroutine, Generator
from random import Random
from typing import Any

from gamehall_client.hall import Hall
from gamehall_client.refusal import Refusal
from gamehall_client.rest import RestClient, camel_case
from gamehall_client.shapes import Json
from gamehall_client.transport import Network, Transport

PATIENCE_SECONDS = 600


class Opening:
    """Await it, or use it in `async with`, which also closes the hall."""

    def __init__(self, opening: Coroutine[Any, Any, Hall]) -> None:
        self._opening = opening

    def __await__(self) -> Generator[Any, None, Hall]:
        return self._opening.__await__()

    async def __aenter__(self) -> Hall:
        self._hall = await self._opening
        return self._hall

    async def __aexit__(self, *_: object) -> None:
        await self._hall.close()


def connect(
    server: str | Transport,
    *,
    token: str | None = None,
    name: str | None = None,
    username: str | None = None,
    password: str | None = None,
    register: bool = False,
    invitation: str | None = None,
    is_program: bool = False,
    patience: float = PATIENCE_SECONDS,
    rng: Random | None = None,
) -> Opening:
    """Come in by token, by username and password, or as a new guest by name. With none you can only watch.

    ``register`` makes the account first. ``patience`` is how many seconds an outage may last.
    """
    route = ("register" if register else "login") if username else "guest" if name is not None else None
    body = camel_case(
        name=name, username=username, password=password, invitation=invitation, is_program=is_program
    )
    return Opening(_open(server, token, route, body, patience, rng or Random()))


async def _open(  # noqa: PLR0917
    server: str | Transport, token: str | None, route: str | None, body: Json, patience: float, rng: Random
) -> Hall:
    rest = RestClient(Network(server) if isinstance(server, str) else server, token and token.strip())
    hall = None
    try:
        await _sign_in(rest, route, body)
        hall = Hall(rest.transport, rest.token, patience, rng)
        await hall.connection.link()
    except BaseException:
        await (hall or rest.transport).close()
        raise
    return hall


async def _sign_in(rest: RestClient, route: str | None, body: Json) -> None:
    """Over REST a wrong address or token is refused with a reason, where a socket would only close."""
    if rest.token and not re.fullmatch(r"[\w-]+", rest.token, re.ASCII):
        raise Refusal("unauthorized", "that is not a token, which has only letters and digits")
    if rest.token and route != "register":
        await rest.account()
    elif route:
        rest.token = (await rest.api("POST", f"auth/{route}", body))["token"]
    else:
        await rest.rooms()
