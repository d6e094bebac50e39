"""What must hold before a server takes players: nobody else on its data, and a migrated database."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import BaseFileLock, FileLock, Timeout

from hosting import backups
from hosting.checks import check_environment

logger = logging.getLogger(__name__)

MIGRATION_LOCK = int.from_bytes(b"gamehall")


def refuse_mistakes() -> None:
    """Plain daphne runs no system checks, and a mistyped DATABASE_URL must not quietly mean SQLite."""
    if errors := [str(message) for message in check_environment() if message.is_serious()]:
        raise SystemExit("\n".join(errors))


@cache
def claim_data() -> BaseFileLock | None:
    """Hold the data directory until this process ends, however it ends. A cluster shares by leases."""
    return None if settings.CLUSTERED else lock_data()


def data_lock() -> BaseFileLock:
    return FileLock(settings.DATA_DIR / "server.lock", timeout=1, thread_local=False)


def lock_data() -> BaseFileLock:
    lock = data_lock()
    try:
        lock.acquire()
    except Timeout:
        raise SystemExit(
            f"Another Gamehall server is already using {settings.DATA_DIR}.\n"
            "Stop it, or give this one its own GAMEHALL_DATA_DIR. "
            "Servers can share their games only with both DATABASE_URL and REDIS_URL."
        ) from None
    return lock


@cache
def migrate() -> None:
    try:
        with _one_server_at_a_time():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if executor.loader.applied_migrations and not settings.USES_POSTGRESQL:
                    _back_up()
                logger.info("Bringing the database up to date")
                call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise SystemExit(f"Cannot use the database: {error}") from None
    finally:
        connection.close()


def _back_up() -> None:
    try:
        logger.info("The database as it was is kept as %s", backups.keep("before-upgrade"))
    except (OSError, sqlite3.Error) as error:
        raise SystemExit(f"Cannot back up the database, so it was not upgraded: {error}") from None


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    import psycopg  # noqa: PLC0415 (slow to import, and of no use with SQLite)

    # Outside the pool: closing it frees the lock, and a failure to connect says why.
    try:
        holder = psycopg.connect(**connection.get_connection_params())
    except psycopg.OperationalError as error:
        raise SystemExit(f"Cannot reach the database that DATABASE_URL names: {error}") from None
    with holder:
        if (encoding := holder.info.parameter_status("server_encoding")) != "UTF8":
            raise SystemExit(
                f"The database that DATABASE_URL names has the encoding {encoding}, and names need UTF8.\n"
                "Make one with: createdb --encoding=UTF8 --template=template0 NAME"
            )
        # A transaction's lock: behind PgBouncer, a session's would stay on a connection that others use.
        holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield
