"""`testchannels`: post a line to each of the club's channels, and say which took it."""

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from club.notices import channel


class Command(BaseCommand):
    help = "Post a test line to each channel in GAMEHALL_NOTIFY_URLS."

    def handle(self, *_: Any, **__: Any) -> None:
        if not settings.NOTIFY_URLS:
            raise CommandError("GAMEHALL_NOTIFY_URLS is not set.")
        failures = []
        for number, address in enumerate(settings.NOTIFY_URLS, 1):
            if not (opened := channel.open_channel(address)):
                failures.append(f"Channel {number} is not a URL that Apprise can read.")
            elif opened.notify("Gamehall can post here.", timeout=channel.TIMEOUT_SECONDS):
                self.stdout.write(f"Channel {number} took the post.")
            else:
                failures.append(f"Channel {number} did not take the post.")
        if failures:
            raise CommandError(" ".join(failures))
