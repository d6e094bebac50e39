"""The club app's start-up."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClubConfig(AppConfig):
    name = "club"
    verbose_name = _("Club")

    def ready(self) -> None:
        from club import jobs, personal_data  # noqa: F401, PLC0415 (they register themselves)
