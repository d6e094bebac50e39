"""The rooms app's start-up."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from rooms import erasure, revocation  # noqa: F401, PLC0415 (they connect receivers)
        from rooms.sockets.play import commands  # noqa: F401, PLC0415 (they register)
