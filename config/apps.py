"""Register the system checks and bring the translations up to date."""

import logging

from django.apps import AppConfig
from django.conf import settings
from django.core import checks

from config.translations import compile_catalogs
from hosting.checks import check_environment

logger = logging.getLogger(__name__)


class ProjectConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        checks.register(check_environment)
        for folder in settings.LOCALE_PATHS:
            try:
                compile_catalogs(folder)
            except (OSError, ValueError) as error:  # a plug-in's, perhaps in a folder that is read-only
                logger.warning("The translations in %s cannot be compiled: %s", folder, error)
