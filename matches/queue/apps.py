"""The queue's app."""

from django.apps import AppConfig


class QueueConfig(AppConfig):
    name = "matches.queue"
