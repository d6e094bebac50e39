"""`name__has=word` finds a word in any letter case. SQLite's own `icontains` tells É from é."""

import re
from collections.abc import Callable
from typing import Any

from django.db.models import Lookup


class Has(Lookup[str]):
    lookup_name = "has"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        column, params = self.process_lhs(compiler, connection)
        return f"{column} ~ %s", [*params, _in_any_case(self.rhs, re.escape)]

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        """Not REGEXP, which would call back into Python for each row."""
        column, params = self.process_lhs(compiler, connection)
        pattern = _in_any_case(self.rhs, lambda char: f"[{char}]" if char in "*?[" else char)
        return f"{column} GLOB %s", [*params, f"*{pattern}*"]


def _in_any_case(word: str, escape: Callable[[str], str]) -> str:
    cases = (sorted({form for form in (char, char.lower(), char.upper()) if len(form) == 1}) for char in word)
    return "".join(f"[{''.join(forms)}]" if len(forms) > 1 else escape(forms[0]) for forms in cases)
