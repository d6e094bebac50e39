"""Cross between the event loop and threads that may block, avoiding the one thread that Channels shares."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from asgiref.sync import async_to_sync
from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, close_old_connections, connection

from rooms.live.refusals import unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")

_QUERIES = ThreadPoolExecutor(4, "query")
_HASHES = ThreadPoolExecutor(4, "hash")


async def query(function: Callable[[*Args], T], *args: *Args) -> T:
    """Call something that uses the database, or refuse if the database is away."""
    return await asyncio.get_running_loop().run_in_executor(_QUERIES, _with_connection, function, *args)


async def hashing(function: Callable[[*Args], T], *args: *Args) -> T:
    """Call something that hashes a password, on threads that no query waits for."""
    return await asyncio.get_running_loop().run_in_executor(_HASHES, function, *args)


class OwnConnection:
    """A thread and a connection for queries that must not wait behind a crowd of reconnecting sockets."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def query(self, function: Callable[[*Args], T], *args: *Args) -> T:
        def guarded() -> T:
            try:
                return function(*args)
            except Error as error:
                reconnect()
                raise unavailable() from error

        return await asyncio.get_running_loop().run_in_executor(self._thread, guarded)


def wait_for(work: Callable[[*Args], Awaitable[T]], *args: *Args) -> T:
    """From a view's thread, run something on the event loop."""
    # A crowd of waiting views would otherwise hold the whole pool, which the work itself needs.
    if settings.USES_POSTGRESQL and not connection.in_atomic_block:
        connection.close()
    return async_to_sync(work)(*args)


def reconnect() -> None:
    """Close this thread's failed connection and empty the pool, which is slow to notice dead ones."""
    was_connected = connection.connection is not None
    connection.close()
    if was_connected and (pool := getattr(connection, "pool", None)):
        pool.drain()


def _with_connection(function: Callable[[*Args], T], *args: *Args) -> T:
    try:
        return function(*args)
    except (OperationalError, InterfaceError) as error:
        raise unavailable() from error
    finally:
        if settings.USES_POSTGRESQL:  # back to the pool; opening SQLite again would cost more than the query
            close_old_connections()
