"""Locks in PostgreSQL, which hold between machines: one for migrating, and one for serving.

Each belongs to an open transaction, outside the pool. Behind PgBouncer, a session's lock would stay on a
connection that other clients use.
"""

import logging
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from django.db import connection

logger = logging.getLogger(__name__)

MIGRATING = int.from_bytes(b"gamehall")
SERVING = MIGRATING + 1
PING_SECONDS = 1
SILENCE_SECONDS = 15
"""After this long without a ping, PostgreSQL frees the lock of a server whose machine has vanished."""

_TAKEN = (
    "Another Gamehall server is already using the database that DATABASE_URL names.\n"
    "Stop it, or give this one its own database. Servers can share their games only if all have REDIS_URL."
)


@contextmanager
def migrating() -> Iterator[None]:
    """Wait until no other server is migrating."""
    with _connect_or_exit() as holder:
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATING])
        yield


def claim(is_shared: bool) -> None:
    """Exit if another server runs on this database, unless both are workers of a cluster.

    A lone server takes every open room for its own, and would end the other's games.
    """
    holder = _connect_or_exit()
    if not _lock(holder, is_shared, wait_seconds=1):
        raise SystemExit(_TAKEN)
    threading.Thread(target=_hold, args=(holder, is_shared), name="database-lock", daemon=True).start()


def _hold(holder: psycopg.Connection[Any], is_shared: bool) -> None:
    """Take the lock again after an outage. If another server has got in first, this one stops."""
    while True:
        time.sleep(PING_SECONDS)
        try:
            if holder.closed:
                holder = _connect()
                if not _lock(holder, is_shared, SILENCE_SECONDS + 5):  # our own old lock may linger
                    break
            holder.execute("SELECT 1", prepare=False)
        except psycopg.Error:
            holder.close()
    logger.error(_TAKEN)
    os.kill(os.getpid(), signal.SIGTERM)


def _lock(holder: psycopg.Connection[Any], is_shared: bool, wait_seconds: int) -> bool:
    # With no parameters, the idle transaction keeps no snapshot, which would hold up vacuuming.
    try:
        holder.execute(
            f"SET LOCAL idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'; "
            f"SET LOCAL lock_timeout = '{wait_seconds}s'; "
            f"SELECT pg_advisory_xact_lock{'_shared' if is_shared else ''}({SERVING})"
        )
    except psycopg.errors.LockNotAvailable:
        holder.close()
        return False
    return True


def _connect() -> psycopg.Connection[Any]:
    holder = psycopg.connect(**connection.get_connection_params())
    holder.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    return holder


def _connect_or_exit() -> psycopg.Connection[Any]:
    try:
        holder = _connect()
    except psycopg.OperationalError as error:
        raise SystemExit(f"Cannot reach the database that DATABASE_URL names: {error}") from None
    if (encoding := holder.info.parameter_status("server_encoding")) != "UTF8":
        raise SystemExit(
            f"The database that DATABASE_URL names has the encoding {encoding}, and names need UTF8.\n"
            "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
        )
    return holder
