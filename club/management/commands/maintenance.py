"""`maintenance`: let running games finish and start no new ones, or start them again."""

from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from club import hall
from rooms.models import Room


class Command(BaseCommand):
    help = "With `on`, running games finish and new rooms and games are refused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("state", type=lambda typed: typed.strip().lower(), choices=["on", "off"])

    def handle(self, *_: Any, state: str, **__: Any) -> None:
        hall.change(maintenance=state == "on")
        running = Room.objects.open().filter(state=Room.State.PLAYING).count()
        self.stdout.write(f"Maintenance is {state}. Games running: {running}.")
