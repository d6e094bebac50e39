"""Compile translations, without needing gettext's tools. The wheel's build hook runs this too."""

import os
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compile_catalogs(locale_dir: Path) -> list[Path]:
    """Bring each .mo file up to date with its .po file, and return them all."""
    catalogs = {source: source.with_suffix(".mo") for source in sorted(locale_dir.glob("*/LC_MESSAGES/*.po"))}
    for source, compiled in catalogs.items():
        if not compiled.exists() or compiled.stat().st_mtime <= source.stat().st_mtime:
            draft = source.with_suffix(f".{os.getpid()}.mo")  # another process may be reading the old one
            with source.open("rb") as text, draft.open("wb") as binary:
                write_mo(binary, read_po(text))
            draft.replace(compiled)
    return list(catalogs.values())
