"""What must hold before a server takes players: nobody else on its data, and a migrated database."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import BaseFileLock, FileLock, Timeout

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


def lock_data() -> BaseFileLock:
    lock = FileLock(settings.DATA_DIR / "server.lock", thread_local=False)
    try:
        lock.acquire(timeout=1)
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
                logger.info("Bringing the database up to date")
                call_command("migrate", interactive=False, verbosity=0)
    finally:
        connection.close()


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    import psycopg  # noqa: PLC0415 (slow to import, and of no use with SQLite)

    # Outside the pool: closing it frees the lock, and a failure to connect says why.
    try:
        holder = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.OperationalError as error:
        raise SystemExit(f"Cannot reach the database that DATABASE_URL names: {error}") from None
    with holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield


def raise_open_files_limit() -> None:
    """Every socket is an open file, and the usual soft limit is 1,024 or less."""
    with suppress(ImportError, ValueError):  # Windows has no such limit
        import resource  # noqa: PLC0415

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        soft = 10_240 if hard == resource.RLIM_INFINITY else hard  # macOS refuses "unlimited"
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
