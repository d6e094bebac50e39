"""`invite`: print a link that lets somebody register."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import invitations, links
from accounts.admin.invitations import InvitationForm


class Command(BaseCommand):
    help = "Print a link that lets somebody register."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--uses", default="1", help="how many people it lets in (default: %(default)s)")
        parser.add_argument("--days", default="7", help="how long it lasts (default: %(default)s)")
        parser.add_argument("--note", default="", help="who it is for, which only the admin shows")

    def handle(self, *_: Any, **options: Any) -> None:
        form = InvitationForm(options)
        if not form.is_valid():
            raise CommandError(" ".join(f"--{name}: {errors[0]}" for name, errors in form.errors.items()))
        self.stdout.write(links.remembered() + invitations.path_of(form.save()))
