"""Register the system checks and bring the translations up to date."""

from django.apps import AppConfig
from django.conf import settings
from django.core import checks

from hosting.checks import check_environment
from translations.compiling import compile_catalogs


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        checks.register(check_environment)
        compile_catalogs(settings.ASSETS_DIR / "locale")
