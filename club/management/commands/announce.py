"""`announce`: show a notice on every page and at every table, or take it down."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from club import hall
from club.models import MAX_ANNOUNCEMENT
from gamehall.fields import tidy


class Command(BaseCommand):
    help = "Show a notice on every page and at every table, or take it down."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("words", nargs="*", metavar="TEXT")
        parser.add_argument("--clear", action="store_true", help="take the notice down")

    def handle(self, *_: Any, words: list[str], clear: bool, **__: Any) -> None:
        text = tidy(" ".join(words))
        if bool(text) == clear:
            raise CommandError("Give either a text or --clear.")
        if len(text) > MAX_ANNOUNCEMENT:
            raise CommandError(f"An announcement has {MAX_ANNOUNCEMENT} characters at most, not {len(text)}.")
        hall.change(announcement=text)
        self.stdout.write("The announcement is up." if text else "The announcement is down.")
