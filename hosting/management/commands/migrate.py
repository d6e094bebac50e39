"""`migrate`: Django's, but the id of a deleted row is never given out again afterwards."""

from typing import Any

from django.core.management.commands import migrate
from django.db import connections

from hosting import sqlite


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with sqlite.keeping_last_ids(connections[options["database"]]):
            super().handle(*args, **options)
