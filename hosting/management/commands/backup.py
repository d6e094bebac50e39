"""`backup`: copy the SQLite database as it is at one instant, while the server goes on running."""

import os
import sqlite3
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.template.defaultfilters import filesizeformat
from rich.console import Console

from hosting import backups, secret


class Command(BaseCommand):
    help = "Write the SQLite database and the secret key into one file. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "name",
            metavar="target",
            help="a new file, or a folder (ending in /) to hold one with a dated name",
        )
        parser.add_argument("--overwrite", action="store_true", help="replace the file if it exists")

    def handle(self, *_: Any, name: str, overwrite: bool, **__: Any) -> None:
        source: Path = settings.SQLITE_FILE
        if settings.USES_POSTGRESQL:
            raise CommandError(
                'This server uses PostgreSQL: run pg_dump --format=custom "$DATABASE_URL", '
                "and keep a copy of SECRET_KEY or of the data directory's secret-key."
            )
        if not backups.has_database():
            raise CommandError(f"There is no database at {source}. Is GAMEHALL_DATA_DIR that of the server?")
        target = Path(name).expanduser().resolve()
        if is_folder := target.is_dir() or name.endswith(("/", os.sep)):
            target /= backups.dated_name("gamehall")
        if target.parent == source.parent and target.name.startswith((source.name, secret.FILE)):
            raise CommandError(f"{target} is where the live database is kept. Choose another name.")
        if target.exists() and not overwrite:
            raise CommandError(f"{target} exists. Choose another name, or add --overwrite.")
        try:
            if is_folder:
                target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with Console(stderr=True).status("Copying"):
                backups.write(target)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from None
        self.stdout.write(f"Wrote {target} ({filesizeformat(target.stat().st_size)}).")
