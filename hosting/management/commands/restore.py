"""`restore`: put a backup in the place of a stopped server's SQLite database and secret key."""

import os
import sqlite3
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from filelock import Timeout
from rich.console import Console

from hosting import backups
from hosting.server import preparation


class Command(BaseCommand):
    help = "Put a backup back, and keep what it replaces. The server must be stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")

    def handle(self, *_: Any, file: Path, **__: Any) -> None:
        if settings.USES_POSTGRESQL:
            raise CommandError(
                "This server uses PostgreSQL: use pg_restore for a dump. For an SQLite backup, "
                "run `restore` and `migrate` without DATABASE_URL, and then `movetopostgresql`."
            )
        file = file.expanduser().resolve()
        try:
            file.open("rb").close()  # SQLite would not say why it cannot
            with preparation.data_lock().acquire(), Console(stderr=True).status("Checking and copying"):
                kept, key = backups.restore(file)
        except Timeout:
            raise CommandError(f"A server is running on {settings.DATA_DIR}. Stop it first.") from None
        except backups.Unusable as reason:
            raise CommandError(f"{file} {reason}. Nothing was changed.") from None
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot restore {file}: {getattr(error, 'strerror', error)}.") from None
        self.stdout.write(f"Restored {file} into {settings.DATA_DIR}.", self.style.SUCCESS)
        if kept:
            self.stdout.write(f"What was there is kept for {backups.KEPT_DAYS} days as {kept}.")
        if not key:
            self.stdout.write(
                "This backup holds no secret key. Browsers stay signed in only if the server has its old one."
            )
        elif key != settings.SECRET_KEY and os.environ.get("SECRET_KEY", "").strip():
            self.stdout.write("SECRET_KEY differs from the backup's. Unset it to keep browsers signed in.")
