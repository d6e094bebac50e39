"""The people app's start-up."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PeopleConfig(AppConfig):
    name = "club.people"
    verbose_name = _("People")

    def ready(self) -> None:
        from club.people import invites, personal_data  # noqa: F401, PLC0415 (they register themselves)
