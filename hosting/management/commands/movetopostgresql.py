"""`movetopostgresql`: copy a stopped server's SQLite database into an empty PostgreSQL one."""

from itertools import islice
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management.base import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from rich.progress import track

from hosting import sqlite
from hosting.server import preparation

SOURCE = "sqlite"
BATCH = 2000


class Command(BaseCommand):
    help = "Copy everything in the data directory's SQLite database into the empty one at DATABASE_URL."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.USES_POSTGRESQL:
            raise CommandError("Set DATABASE_URL to the PostgreSQL database that should receive the data.")
        if not settings.SQLITE_FILE.exists():
            raise CommandError(f"There is no {settings.SQLITE_FILE}. Set GAMEHALL_DATA_DIR to its folder.")
        with preparation.lock_data_directory():
            _open_source()
            preparation.migrate()
            if get_user_model().objects.exists():
                raise CommandError("That PostgreSQL database already has users. Nothing was copied.")
            try:
                rows = _copy_everything()
            except DatabaseError as error:
                raise CommandError(f"Nothing was copied, because PostgreSQL refused a row: {error}") from None
        self.stdout.write(f"Copied {rows} rows. {settings.SQLITE_FILE} is unchanged.", self.style.SUCCESS)
        self.stdout.write(
            "Start the server with this DATABASE_URL and the same data directory or SECRET_KEY. "
            "Once all is well, delete the SQLite file: accounts that are deleted later stay in it."
        )


def _open_source() -> None:
    connections.settings[SOURCE] = connections.configure_settings({"default": settings.SQLITE})["default"]
    executor = MigrationExecutor(connections[SOURCE])
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError(
            "The SQLite database is from an older release: run `migrate` without DATABASE_URL."
        )


@transaction.atomic
def _copy_everything() -> int:
    """In any order, since foreign keys are checked at the commit."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if not model._meta.proxy and model._meta.app_label != "cluster"  # leases belong to running workers
    ]
    tables = [model._meta.db_table for model in models]
    with connection.cursor() as cursor:
        # Migrating made content types and permissions, but perhaps under other ids than the source's.
        for statement in connection.ops.sql_flush(no_style(), tables, allow_cascade=True):
            cursor.execute(statement)
        rows = sum(_copy_table(model) for model in track(models, "Copying tables"))
        # From SQLite's counters, not the highest id left: old facts still name users who have been deleted.
        last_ids = sqlite.last_ids(connections[SOURCE])
        for model in models:
            if model._meta.auto_field and (last := last_ids.get(model._meta.db_table)):
                cursor.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                    [connection.ops.quote_name(model._meta.db_table), model._meta.auto_field.column, last],
                )
    return rows


def _copy_table(model: type[Model]) -> int:
    """Not through the ORM's saves, which would restamp dates and send signals."""
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    holes = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({holes})"  # noqa: S608 (our names)
    source = model._base_manager.using(SOURCE).order_by().values_list(*(field.attname for field in fields))
    rows = (
        [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
        for row in source.iterator(BATCH)
    )
    copied = 0
    with connection.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)
            copied += len(batch)
    return copied
