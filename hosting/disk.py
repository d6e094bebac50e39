"""Notice that the database's disk is full."""

import shutil
import sqlite3

from django.conf import settings

RESERVE_BYTES = 1024 * 1024
"""With less than this free, the next few commits would fail."""

_POSTGRESQL_DISK_FULL = "53100"


def is_full() -> bool:
    """For SQLite only. PostgreSQL may be on another machine, where only a failed write tells."""
    return not settings.USES_POSTGRESQL and shutil.disk_usage(settings.DATA_DIR).free < RESERVE_BYTES


def is_cause_of(error: Exception) -> bool:
    """SQLite reports a plain I/O error when it is its index file that cannot grow."""
    driver_error = error.__cause__
    return (
        getattr(driver_error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(driver_error, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        or is_full()
    )
