"""Find every phrase that is marked for translation."""

import ast
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from babel.messages.extract import extract_javascript, extract_python
from django.conf import settings
from django.utils.translation import templatize

# What each marker's leading arguments are. A refusal's code is not translated.
_MARKERS = {
    "_": ("text",),
    "gettext": ("text",),
    "gettext_lazy": ("text",),
    "gettext_noop": ("text",),
    "ngettext": ("text", "plural"),
    "ngettext_lazy": ("text", "plural"),
    "pgettext": ("context", "text"),
    "pgettext_lazy": ("context", "text"),
    "npgettext": ("context", "text", "plural"),
    "Refusal": ("code", "text"),
}

Call = tuple[str, Sequence[str | None]]
"""A function's name and its arguments: each a literal string, or None for anything else."""


@dataclass(frozen=True)
class Phrase:
    text: str
    plural: str | None = None
    context: str | None = None


def sources(root: Path, domain: str) -> list[Path]:
    suffixes = (".js",) if domain == "djangojs" else (".py", ".html")
    folders = (*settings.PACKAGES, "static", "templates")
    return sorted(path for each in folders for path in (root / each).rglob("*") if path.suffix in suffixes)


def phrases_in(path: Path) -> Iterator[Phrase]:
    read = {".py": _python_calls, ".html": _template_calls, ".js": _script_calls}[path.suffix]
    for marker, arguments in read(path.read_text("utf-8")):
        parts = dict(zip(_MARKERS.get(marker, ()), arguments, strict=False))
        if text := parts.get("text"):
            yield Phrase(text, parts.get("plural"), parts.get("context"))


def _python_calls(source: str) -> Iterator[Call]:
    """Read from the syntax tree, because Babel loses calls inside f-strings and inside other markers."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        yield ast.unparse(call.func).rpartition(".")[2], [_literal(each) for each in call.args]


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _template_calls(source: str) -> Iterator[Call]:
    # Django rewrites a template as something like Python, but keeps an indentation that Python rejects.
    code = "\n".join(line.strip() for line in templatize(source).splitlines())
    return _as_calls(extract_python(io.BytesIO(code.encode()), dict.fromkeys(_MARKERS), (), {}))


def _script_calls(source: str) -> Iterator[Call]:
    script = io.BytesIO(source.encode())
    return _as_calls(
        extract_javascript(script, dict.fromkeys(_MARKERS), (), {"jsx": False, "parse_template_string": True})
    )


def _as_calls(found: Iterable[tuple[Any, ...]]) -> Iterator[Call]:
    for _line, marker, arguments, _comments in found:
        yield marker, arguments if isinstance(arguments, tuple) else [arguments]
