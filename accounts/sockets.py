"""Find out who opened a socket, without holding up any other."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from typing import Any
from urllib.parse import parse_qs

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import InterfaceError, OperationalError, close_old_connections
from django.http import HttpRequest, parse_cookie

from accounts import callers
from accounts.address import header, is_own_origin
from accounts.callers import Caller
from gamehall.refusal import Refusal

__all__ = ["Caller", "identify"]

# Few threads, so that a crowd reconnecting queues here and leaves the database's connections to the games.
_LOOKUPS = ThreadPoolExecutor(2, thread_name_prefix="identify")


async def identify(scope: Mapping[str, Any], token: object = None) -> Caller | None:
    """The caller behind ``token``, ``?token=``, a Bearer header, or the session of one of our own pages.

    None without credentials. Refuses with ``unauthorized``, ``banned`` or ``unavailable``.
    """
    if token in (None, ""):
        query = parse_qs(scope.get("query_string", b"").decode("latin-1"))
        token = query["token"][0] if "token" in query else callers.bearer(header(scope, "authorization"))
    if token is not None:
        return await _look_up(callers.by_token, str(token))
    session_key = parse_cookie(header(scope, "cookie")).get(settings.SESSION_COOKIE_NAME)
    if session_key and is_own_origin(header(scope, "origin"), header(scope, "host")):
        return await _look_up(_by_session_key, session_key)
    return None


def _by_session_key(session_key: str) -> Caller | None:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    return callers.by_session(request)


@sync_to_async(thread_sensitive=False, executor=_LOOKUPS)
def _look_up(find: Callable[[str], Caller | None], secret: str) -> Caller | None:
    try:
        return find(secret)
    except (OperationalError, InterfaceError) as error:
        raise Refusal("unavailable", "the server cannot do that right now: try again shortly") from error
    finally:
        if settings.USES_POSTGRESQL:  # back to the pool; opening SQLite again would cost more than the query
            close_old_connections()
