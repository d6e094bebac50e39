"""`runserver`: daphne's, but migrated first and refused beside another server on the same data."""

import os
from typing import Any

from daphne.management.commands import runserver
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from hosting.server import preparation


class Command(runserver.Command):  # type: ignore[misc]
    def run(self, **options: Any) -> None:
        only_watches_files = options["use_reloader"] and DJANGO_AUTORELOAD_ENV not in os.environ
        if not only_watches_files:
            preparation.claim_data()
            preparation.migrate()
        super().run(**options)
