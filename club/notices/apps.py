"""The notices app's start-up."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class NoticesConfig(AppConfig):
    name = "club.notices"
    verbose_name = _("Notices")

    def ready(self) -> None:
        from club.notices import personal_data, socket, tables  # noqa: F401, PLC0415 (they register themselves)
