"""Bring the translation catalogs of a checkout in step with its source."""

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from devtools.translations import catalogs


class Command(BaseCommand):
    help = "Add new phrases to the catalogs in locale/, and drop those that are no longer used."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for domain in catalogs.DOMAINS:
            phrases = catalogs.marked_phrases(settings.ASSETS_DIR, domain)
            for locale in catalogs.locales():
                path = catalogs.catalog_path(settings.ASSETS_DIR, locale, domain)
                catalog = catalogs.update(path, locale, phrases)
                missing = sum(not catalogs.is_translated(each) for each in catalog if each.id)
                self.stdout.write(f"{path.relative_to(settings.ASSETS_DIR)}: {missing} to translate")
