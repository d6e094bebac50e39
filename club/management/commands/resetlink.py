"""`resetlink`: print a link that sets a user's new password."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import links, resets
from accounts.models import User
from gamehall.refusal import Refusal


class Command(BaseCommand):
    help = "Print a link that sets a new password once, within a day."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *_: Any, username: str, **__: Any) -> None:
        if (user := User.objects.named(username)) is None:
            raise CommandError(f"There is no user {username!r}.")
        try:
            self.stdout.write(links.remembered() + resets.path_for(user))
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
