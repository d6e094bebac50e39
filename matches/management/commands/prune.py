"""Delete idle guests and the journals of long-closed rooms, and only those that were asked for."""

import re
from argparse import ArgumentTypeError
from datetime import datetime, timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction
from django.utils import timezone
from rich.console import Console
from rich.progress import track

from matches import pruning
from rooms import erasure

BATCH = 50
"""Rows in one transaction. Running games wait for the database no longer than one batch takes."""


def days_ago(text: str) -> datetime:
    if not (typed := re.fullmatch(r"\s*(\d{1,5})\s*(d|days?)?\s*", text, re.IGNORECASE)):
        raise ArgumentTypeError(f"give a whole number of days, such as 90, not {text!r}")
    return timezone.now() - timedelta(days=int(typed[1]))


class Command(BaseCommand):
    help = "Delete old guests and journals. Results, statistics and ratings stay."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--guests", type=days_ago, metavar="DAYS", help="guests not seen for so many days"
        )
        parser.add_argument(
            "--journals",
            type=days_ago,
            metavar="DAYS",
            help="replays and chat of rooms closed for so many days",
        )
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")

    def handle(
        self, *_: Any, guests: datetime | None, journals: datetime | None, dry_run: bool, **__: Any
    ) -> None:
        if guests is None and journals is None:
            raise CommandError("Say what to delete: --guests DAYS, --journals DAYS, or both.")
        # Journals go first, so that no name is erased from one that is about to go.
        if journals:
            for prunable in pruning.WITH_JOURNALS:
                self._prune(prunable, journals, dry_run)
        if guests:
            self._prune(pruning.GUESTS, guests, dry_run)
            if not dry_run:
                with Console(stderr=True).status("Erasing their names"):
                    erasure.erase_from_closed_rooms()

    def _prune(self, prunable: pruning.Prunable, moment: datetime, dry_run: bool) -> None:
        label, rows = prunable.label, prunable.older_than(moment)
        if not (prunable.is_always_reported or rows.exists()):
            return
        if dry_run:
            self.stdout.write(f"{label} that would be deleted: {rows.count()}")
            return
        keys, deleted = list(rows.values_list("pk", flat=True)), 0
        for start in track(range(0, len(keys), BATCH), label, console=Console(stderr=True), transient=True):
            with transaction.atomic():
                batch = rows.filter(pk__in=keys[start : start + BATCH])  # a guest may have come back since
                deleted += batch.count()
                prunable.delete(batch)
        self.stdout.write(f"{label} deleted: {deleted}")
