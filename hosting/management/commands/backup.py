"""Copy the SQLite database as it is at one instant, while the server goes on running."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from rich.console import Console


class Command(BaseCommand):
    help = "Write a consistent copy of the SQLite database. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("target", type=Path, help="a new file, or a folder to hold one with a dated name")
        parser.add_argument("--overwrite", action="store_true", help="replace the file if it exists")

    def handle(self, *_: Any, target: Path, overwrite: bool, **__: Any) -> None:
        source: Path = settings.SQLITE_FILE
        if settings.USES_POSTGRESQL:
            raise CommandError('This server uses PostgreSQL: run pg_dump --format=custom "$DATABASE_URL".')
        if not source.is_file() or not source.stat().st_size:
            raise CommandError(f"There is no database at {source}. Is GAMEHALL_DATA_DIR that of the server?")
        target = target.expanduser().resolve()
        if target.is_dir():
            target /= f"gamehall-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        if target.parent == source.parent and target.name.startswith(source.name):
            raise CommandError(f"{target} is where the live database is kept. Choose another name.")
        if target.exists() and not overwrite:
            raise CommandError(f"{target} exists. Choose another name, or add --overwrite.")
        try:
            with Console(stderr=True).status("Copying"):
                _copy(source, target)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from None
        self.stdout.write(f"Wrote {target} ({filesizeformat(target.stat().st_size)}).")


def _copy(source: Path, target: Path) -> None:
    """The target appears whole and checked, or not at all."""
    with tempfile.TemporaryDirectory(prefix=".gamehall-backup-", dir=target.parent) as folder:
        partial = Path(folder) / target.name
        partial.touch(mode=0o600)  # it holds password hashes and hidden cards
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)  # in one step: a stepwise copy starts again at every move that is saved
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, with nothing beside it
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
        partial.replace(target)
