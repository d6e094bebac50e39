"""Write, check and put back a backup: one SQLite file that holds the database and the secret key."""

import os
import re
import shutil
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from hosting import secret

KEPT_DAYS = 30
"""Of the copies that nobody asked for. They still hold the names and chat of accounts deleted since."""

_UNASKED = re.compile(r"(before-upgrade|before-restore|damaged)-\d{8}-\d{6}(-\d+)?\.sqlite3")
_HEADER_BYTES = 100
_LIBRARY_APPS = ("admin", "auth", "axes", "contenttypes", "sessions")


class Unusable(Exception):
    """Says why a file cannot be restored, as the end of a sentence that starts with its name."""


def has_database() -> bool:
    return settings.SQLITE_FILE.is_file() and settings.SQLITE_FILE.stat().st_size > 0


def dated_name(stem: str) -> str:
    return f"{stem}-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"


def write(target: Path) -> None:
    """The target appears whole and checked, or not at all."""
    with _draft_beside(target) as draft:
        with closing(sqlite3.connect(settings.SQLITE_FILE)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)  # in one step: a stepwise copy starts again at every move that is saved
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, with nothing beside it
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
            copy.execute("DROP TABLE IF EXISTS gamehall_backup")
            copy.execute("CREATE TABLE gamehall_backup AS SELECT ? AS secret_key", [settings.SECRET_KEY])
            copy.execute(f"PRAGMA user_version={_checksum(draft)}")
        draft.replace(target)


def keep(reason: str) -> Path:
    """Back the database up in the data directory, before something changes it."""
    write(target := _place_to_keep(reason))
    return target


def expire() -> None:
    """Delete the old copies that `serve` and `restore` made by themselves, and no other file."""
    oldest = time.time() - KEPT_DAYS * 24 * 60 * 60
    for copy in (settings.DATA_DIR / "backups").glob("*"):
        if _UNASKED.fullmatch(copy.name) and copy.stat().st_mtime < oldest:
            if copy.is_dir():
                shutil.rmtree(copy)
            else:
                copy.unlink()


def restore(source: Path) -> tuple[Path | None, str | None]:
    """Gives where the replaced data is kept, and the backup's key. The caller holds the data directory."""
    with _draft_beside(settings.SQLITE_FILE) as draft:
        key = _unpack(source, draft)
        kept = _set_aside() if has_database() else None
        for log in _database_files()[1:]:  # SQLite would apply the old database's log to the new one
            log.unlink(missing_ok=True)
        draft.replace(settings.SQLITE_FILE)
    if key:
        secret.store(settings.DATA_DIR, key)
    return kept, key


def _unpack(source: Path, draft: Path) -> str | None:
    """Copy a backup to ``draft`` and check it. Gives its key, which release 0.1.0 did not save."""
    try:
        with (
            closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(draft)) as copy,
        ):
            tables = {name for (name,) in original.execute("SELECT name FROM sqlite_master")}
            if not {"django_migrations", "rooms_room"} <= tables:
                raise Unusable("is not a backup of Gamehall")
            _refuse_newer(original)
            _refuse_damaged(original, source)
            original.backup(copy)
            if "gamehall_backup" not in tables:
                return None
            [(key,)] = copy.execute("SELECT secret_key FROM gamehall_backup")
            copy.executescript("DROP TABLE gamehall_backup; PRAGMA user_version=0")
            return str(key)
    except sqlite3.OperationalError:  # about this machine, such as a full disk, and not about the file
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise Unusable(f"is damaged, or is no backup ({error})") from None


def _refuse_newer(backup: sqlite3.Connection) -> None:
    known = MigrationLoader(None).disk_migrations
    for app, name in backup.execute("SELECT app, name FROM django_migrations").fetchall():
        if (app, name) not in known and app not in _LIBRARY_APPS:
            raise Unusable(f"is from a newer Gamehall, or needs an app that is not installed ({app}.{name})")


def _refuse_damaged(backup: sqlite3.Connection, file: Path) -> None:
    if backup.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise Unusable("is damaged")
    # SQLite's own check does not notice a wrong byte inside a row. Ours does, but only holds for
    # a file that no server has opened since, which would have put it in WAL mode.
    is_as_written = backup.execute("PRAGMA journal_mode").fetchone()[0] != "wal"
    if is_as_written and backup.execute("PRAGMA user_version").fetchone()[0] not in (0, _checksum(file)):
        raise Unusable("is damaged, or has been edited since it was written")


def _checksum(file: Path) -> int:
    """The CRC of the file after its header. The header stores it, as the signed 32-bit `user_version`."""
    checksum = 0
    with file.open("rb") as stream:
        stream.seek(_HEADER_BYTES)
        while chunk := stream.read(1024 * 1024):
            checksum = zlib.crc32(chunk, checksum)
    return checksum >> 1


def _set_aside() -> Path:
    try:
        return keep("before-restore")
    except sqlite3.DatabaseError:  # a damaged database is the usual reason to restore
        (folder := _place_to_keep("damaged")).mkdir()
        for file in filter(Path.exists, [*_database_files(), settings.DATA_DIR / secret.FILE]):
            shutil.copy2(file, folder)
        return folder


def _database_files() -> list[Path]:
    return [Path(f"{settings.SQLITE_FILE}{suffix}") for suffix in ("", "-wal", "-shm")]


def _place_to_keep(reason: str) -> Path:
    (folder := settings.DATA_DIR / "backups").mkdir(mode=0o700, exist_ok=True)
    place = folder / dated_name(reason)
    return place.with_stem(f"{place.stem}-{os.getpid()}") if place.exists() else place


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".gamehall-", dir=target.parent) as folder:
        draft = Path(folder) / "draft.sqlite3"
        draft.touch(mode=0o600)  # it holds the key, password hashes and hidden cards
        yield draft
