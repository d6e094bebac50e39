"""The parties app's start-up."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PartiesConfig(AppConfig):
    name = "club.parties"
    verbose_name = _("Parties")

    def ready(self) -> None:
        from club.parties import lookup, personal_data, results, secrecy, socket, upkeep, winner  # noqa: F401, PLC0415 (they register)
