"""Django's own `makemessages`, which here also finds the templates of refusals."""

from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=Refusal:2"]
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        ignored = ["benchmarks", "clients", "examples", "node_modules", "tests"]
        parser.set_defaults(ignore_patterns=ignored, no_obsolete=True, no_wrap=True, add_location="file")
