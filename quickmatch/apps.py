"""The queue's app."""

from django.apps import AppConfig


class QueueConfig(AppConfig):
    name = "quickmatch"
    label = "queue"  # as its tables and migrations are stored
