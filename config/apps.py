"""Register the system checks and bring the translations up to date."""

from django.apps import AppConfig
from django.conf import settings
from django.core import checks

from config.catalogs import compile_catalogs
from config.checks import check_environment


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        checks.register(check_environment)
        compile_catalogs(settings.ASSETS_DIR / "locale")
