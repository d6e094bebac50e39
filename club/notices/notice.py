"""A notice as a client gets it, and as the server holds it before the reader's language is known."""

from collections.abc import Callable
from datetime import timedelta
from typing import Literal

from django.conf import settings
from django.utils import translation
from msgspec import Struct

from gamehall.fields import Wire

KindName = Literal["invite", "table", "turn", "evening"]

LIFETIMES: dict[KindName, timedelta] = {
    "invite": timedelta(minutes=30),
    "table": timedelta(minutes=10),
    "turn": timedelta(minutes=1),
    "evening": timedelta(hours=1),
}
"""How long a notice is still worth showing, on a page that opens later or a device that was off."""


class Notice(Wire, frozen=True):
    """Something that a user should know, whatever page they are on."""

    kind: KindName
    """What has happened."""
    text: str
    """A sentence in the reader's language. It never names a card."""
    url: str
    """The path of the page that it leads to."""


class Translated(Struct, frozen=True):
    """A notice in every language of the hall."""

    kind: KindName
    texts: dict[str, str]
    url: str

    def read_in(self, language: str) -> Notice:
        return Notice(self.kind, self.texts.get(language) or self.texts[settings.LANGUAGE_CODE], self.url)


def in_every_language(word: Callable[[], str]) -> dict[str, str]:
    texts = {}
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            texts[language] = str(word())
    return texts
