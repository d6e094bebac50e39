"""Keep SQLite safe: durable commits, checkpoints that race with no writer, and ids that are never reused.

The settings import this, so it reads none of them.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.db.backends.base.base import BaseDatabaseWrapper

LOG_BYTES = 8 * 1024 * 1024
"""A write-ahead log that is larger is due for a checkpoint, and is then cut back to this size."""
CHECK_SECONDS = 0.5

PRAGMAS = "; ".join(
    f"PRAGMA {pragma}"
    for pragma in (
        "journal_mode=WAL",
        "synchronous=FULL",
        "fullfsync=ON",  # on macOS, a plain sync leaves a commit in the drive's cache
        "temp_store=MEMORY",  # or each large insert copies the pages that it changes to a temporary file
        "wal_autocheckpoint=0",  # see `checkpoint`
        f"journal_size_limit={LOG_BYTES}",
    )
)


def checkpoint(database: Path) -> None:
    """Copy the write-ahead log into the database, while holding the write lock.

    SQLite 3.7.0 to 3.51.2 can lose commits if one connection restarts the log while another begins a
    checkpoint (sqlite.org/wal.html#walresetbug). Its automatic checkpoints do not keep writers out.
    """
    with closing(_connect(database)) as lock, closing(_connect(database)) as copier:
        lock.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def start_checkpoints(database: Path) -> None:
    """A process that is no server needs none: SQLite makes a safe one as the last connection closes."""

    def repeat() -> None:
        while True:
            time.sleep(CHECK_SECONDS)
            # The writers report a database that is locked or full, and the next round tries again.
            with suppress(OSError, sqlite3.Error):
                if Path(f"{database}-wal").stat().st_size > LOG_BYTES and _has_changed(database):
                    checkpoint(database)

    threading.Thread(target=repeat, name="checkpoints", daemon=True).start()


def _has_changed(database: Path) -> bool:
    """Since the last checkpoint. An idle server's log stays large until the next commit restarts it."""
    return Path(f"{database}-wal").stat().st_mtime >= database.stat().st_mtime


def _connect(database: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(database, isolation_level=None)
    connection.executescript(PRAGMAS)
    return connection


def last_ids(connection: BaseDatabaseWrapper) -> dict[str, int]:
    """The highest id that each table has ever given, which may be that of a deleted row."""
    if "django_migrations" not in connection.introspection.table_names():
        return {}
    with connection.cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return dict(cursor.fetchall())


@contextmanager
def keeping_last_ids(connection: BaseDatabaseWrapper) -> Iterator[None]:
    """Django alters an SQLite table by copying its rows to a new one, which forgets the deleted ids."""
    before = last_ids(connection) if connection.vendor == "sqlite" else {}
    yield
    with connection.cursor() as cursor:
        for table, last in before.items():
            cursor.execute(
                "UPDATE sqlite_sequence SET seq = %s WHERE name = %s AND seq < %s", [last, table, last]
            )
