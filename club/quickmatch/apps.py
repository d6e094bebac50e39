"""The queue's app."""

from django.apps import AppConfig


class QueueConfig(AppConfig):
    name = "club.quickmatch"
    label = "queue"  # as its tables and migrations are stored

    def ready(self) -> None:
        from club.quickmatch import matchmaker, socket  # noqa: F401, PLC0415 (they register themselves)
