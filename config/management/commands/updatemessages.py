"""Bring the translation catalogs of a checkout in step with its source."""

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from config import translations


class Command(BaseCommand):
    help = "Add new phrases to the catalogs in locale/, and drop those that are no longer used."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for domain in translations.DOMAINS:
            phrases = translations.marked_phrases(settings.ASSETS_DIR, domain)
            for locale in translations.locales():
                path = translations.catalog_path(settings.ASSETS_DIR, locale, domain)
                catalog = translations.update(path, locale, phrases)
                missing = sum(not translations.is_translated(each) for each in catalog if each.id)
                self.stdout.write(f"{path.relative_to(settings.ASSETS_DIR)}: {missing} to translate")
