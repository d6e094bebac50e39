"""The seasons app's start-up."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SeasonsConfig(AppConfig):
    name = "club.seasons"
    verbose_name = _("Seasons")

    def ready(self) -> None:
        from club.seasons import organising, personal_data, reminders, results  # noqa: F401, PLC0415 (they register)
