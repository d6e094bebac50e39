"""The static files as this process found them, and the version that their addresses carry.

The version is a folder in the address, `/static/<version>/dom.js`, so relative imports need no rewriting.
"""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage

TEXT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
}
VERSION_LENGTH = 10
EDITORS_FILES = [".*", "*~", "#*#"]


class Snapshot(NamedTuple):
    version: str
    texts: dict[str, bytes]
    """Held in memory, so that installing an upgrade under a running server changes nothing that it serves."""


@cache
def snapshot() -> Snapshot:
    """The version depends only on what the files hold, so all the machines of a cluster agree on it."""
    paths: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list(EDITORS_FILES):
            prefix = getattr(storage, "prefix", None) or ""
            paths.setdefault(Path(prefix, name).as_posix(), Path(storage.path(name)))
    digest, texts = hashlib.sha256(django.__version__.encode()), {}
    for name, path in sorted(paths.items()):
        content = path.read_bytes()
        digest.update(f"{name} {len(content)} ".encode() + content)
        if path.suffix in TEXT_TYPES:
            texts[name] = content
    for folder in settings.LOCALE_PATHS:
        for catalog in sorted(Path(folder).glob("*/LC_MESSAGES/djangojs.mo")):
            digest.update(_messages_of(catalog))
    return Snapshot(digest.hexdigest()[:VERSION_LENGTH], texts)


def _messages_of(catalog: Path) -> bytes:
    """From its source if that is there, since a compiled catalog may hold the time of its compiling."""
    source = catalog.with_suffix(".po")
    return (source if source.exists() else catalog).read_bytes()


def address_of(name: str) -> str:
    return f"{settings.STATIC_URL}{snapshot().version}/{name}"


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        """With DEBUG, files are served as they are edited, and so have no version."""
        return super().url(name if settings.DEBUG else f"{snapshot().version}/{name}")
