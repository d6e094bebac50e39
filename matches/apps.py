"""The matches app's start-up."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class MatchesConfig(AppConfig):
    name = "matches"
    verbose_name = _("Matches")

    def ready(self) -> None:
        from matches import personal_data, recorder  # noqa: F401, PLC0415 (they register themselves)
        from matches.coach import models  # noqa: F401, PLC0415
