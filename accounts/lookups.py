"""`name__has=word` finds a word whatever its letter case and accents, on SQLite and PostgreSQL alike."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Any

from django.db.models import Lookup

from gamehall.fields import tidy

# Latin, Greek and Cyrillic, their extended blocks, and full-width Latin.
_ALPHABETS = (range(0x30, 0x500), range(0x1E00, 0x2000), range(0xFF10, 0xFF5B))
_NOT_DECOMPOSED = str.maketrans("øłđħıς", "oldhiσ")


class Has(Lookup[str]):
    lookup_name = "has"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        column, params = self.process_lhs(compiler, connection)
        return f"{column} ~ %s", [*params, _pattern(self.rhs, re.escape)]

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        """Not REGEXP, which would call back into Python for each row."""
        column, params = self.process_lhs(compiler, connection)
        pattern = _pattern(self.rhs, lambda char: f"[{char}]" if char in "*?[" else char)
        return f"{column} GLOB %s", [*params, f"*{pattern}*"]


def _pattern(word: str, escape: Callable[[str], str]) -> str:
    spellings = map(_spellings_of, tidy(word))
    return "".join(f"[{''.join(forms)}]" if len(forms) > 1 else escape(forms[0]) for forms in spellings)


def _spellings_of(char: str) -> list[str]:
    forms = {char, char.lower(), char.upper(), *_by_plain_letter().get(_plain(char), ())}
    return sorted(form for form in forms if len(form) == 1)


@cache
def _by_plain_letter() -> dict[str, list[str]]:
    letters = defaultdict(list)
    for char in (chr(code) for alphabet in _ALPHABETS for code in alphabet):
        if char.isalnum():
            letters[_plain(char)].append(char)
    return letters


def _plain(char: str) -> str:
    parts = unicodedata.normalize("NFKD", char).lower().translate(_NOT_DECOMPOSED)
    return "".join(part for part in parts if not unicodedata.combining(part))
