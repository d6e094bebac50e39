"""Keep the catalogs in locale/ in step with the phrases in the source."""

import io
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import to_locale

from devtools.translations.phrases import Phrase, phrases_in, sources

DOMAINS = ("django", "djangojs")
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


def locales() -> list[str]:
    return [to_locale(code) for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def catalog_path(root: Path, locale: str, domain: str) -> Path:
    return root / "locale" / locale / "LC_MESSAGES" / f"{domain}.po"


def marked_phrases(root: Path, domain: str) -> dict[Phrase, list[str]]:
    """Each phrase, with the files that use it."""
    files: dict[Phrase, list[str]] = defaultdict(list)
    for path in sources(root, domain):
        for phrase in dict.fromkeys(phrases_in(path)):
            files[phrase].append(path.relative_to(root).as_posix())
    return files


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """The one form of a message's id or translation, or all its plural forms."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def update(path: Path, locale: str, phrases: Mapping[Phrase, list[str]]) -> Catalog:
    """Rewrite a catalog to hold exactly these phrases, keeping the translations that it has."""
    old = read(path) if path.exists() else Catalog(locale)
    new = Catalog(locale)
    for phrase, files in phrases.items():
        english = (phrase.text, phrase.plural) if phrase.plural else phrase.text
        message = new.add(english, context=phrase.context, locations=[(file, 0) for file in files])
        known = old.get(phrase.text, phrase.context)
        if known and known.id == english:
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
    write(path, new)
    return new


def write(path: Path, catalog: Catalog) -> None:
    """Without Babel's dates and placeholder names, so that a file changes only when a phrase does."""
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in catalog.mime_headers if name in _HEADERS)
    body = io.BytesIO()
    write_po(body, catalog, width=110, omit_header=True, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'msgid ""\nmsgstr ""\n{header}\n{body.getvalue().decode().rstrip()}\n', "utf-8")
