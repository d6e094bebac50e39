"""What must hold before a server takes players: nobody else on its data, and a migrated database."""

import logging
import sqlite3
from contextlib import AbstractContextManager, nullcontext
from functools import cache

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import BaseFileLock, FileLock, Timeout

from hosting import backups
from hosting.checks import check_environment

logger = logging.getLogger(__name__)


def refuse_mistakes() -> None:
    """Plain daphne runs no system checks, and a mistyped DATABASE_URL must not quietly mean SQLite."""
    if errors := [str(message) for message in check_environment() if message.is_serious()]:
        raise SystemExit("\n".join(errors))


@cache
def claim_data() -> BaseFileLock | None:
    """Keep other servers off this one's data until this process ends. A cluster's workers share theirs."""
    directory_lock = None if settings.CLUSTERED else lock_data_directory()
    if settings.USES_POSTGRESQL:
        from hosting.server import database_locks  # noqa: PLC0415 (slow to import, and of no use with SQLite)

        database_locks.claim(is_shared=settings.CLUSTERED)
    return directory_lock


def data_lock() -> BaseFileLock:
    return FileLock(settings.DATA_DIR / "server.lock", timeout=1, thread_local=False)


def lock_data_directory() -> BaseFileLock:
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
        copy = backups.keep("before-upgrade")
        logger.info("The database as it was is kept for %s days as %s", backups.KEPT_DAYS, copy)
    except (OSError, sqlite3.Error) as error:
        raise SystemExit(f"Cannot back up the database, so it was not upgraded: {error}") from None


def _one_server_at_a_time() -> AbstractContextManager[object]:
    if not settings.USES_POSTGRESQL:
        return nullcontext()
    from hosting.server import database_locks  # noqa: PLC0415 (slow to import, and of no use with SQLite)

    return database_locks.migrating()
