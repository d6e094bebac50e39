"""Read scripts and style sheets: what each one needs, and its shorter form for sending."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache

from hosting.assets.files import address_of, snapshot

# Only comments that start a line, which takes no parser to tell from strings and regular expressions.
_BLOCK_COMMENT = re.compile(r"^[ \t]*/\*(?!!).*?\*/", re.MULTILINE | re.DOTALL)
_LINE_COMMENT = re.compile(r"^[ \t]*// .*$", re.MULTILINE)
_SCRIPT_IMPORT = re.compile(
    r"""^(?:import\s*|(?:import|export)\b[^"';]*?\bfrom\s*)["'](\.[^"']+)["']""", re.MULTILINE
)
_STYLE_OF_SCRIPT = re.compile(r"""new URL\(["']([^"']+\.css)["'], import\.meta\.url\)""")
_STYLE_IMPORT = re.compile(r"""@import url\("([^":]+)"\)(?: layer\((\w+)\))?;""")
_RELATIVE_URL = re.compile(r"""(url\(\s*["']?)(?![a-z]+:|[/#%"'\s]|var\()""", re.IGNORECASE)


@cache
def content_of(name: str) -> bytes:
    """Without comments, and a style sheet with those that it imports inside it. Lines keep their numbers."""
    if name.endswith(".css"):
        return _with_imports_inside(name).encode(errors="surrogateescape")
    if name.endswith(".svg"):
        return snapshot().texts[name]
    return _text_of(name).encode(errors="surrogateescape")


def needed_by(names: Iterable[str]) -> list[str]:
    """These files and all that their scripts load at once, each once, the nearest first."""
    needed = [name for name in dict.fromkeys(names) if name in snapshot().texts]
    for name in needed:
        needed.extend(each for each in _imports_of(name) if each not in needed)
    return needed


@cache
def _imports_of(name: str) -> list[str]:
    text = _text_of(name)
    found = dict.fromkeys(
        _beside(name, each) for each in _SCRIPT_IMPORT.findall(text) + _STYLE_OF_SCRIPT.findall(text)
    )
    return [each for each in found if each in snapshot().texts]


def _text_of(name: str) -> str:
    text = snapshot().texts[name].decode("utf-8-sig", errors="surrogateescape")
    text = _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    return text if name.endswith(".css") else _LINE_COMMENT.sub("", text)


def _with_imports_inside(name: str) -> str:
    text = _text_of(name)
    inlined = _inlined(name, ())
    return text if inlined is None or "@import" not in text else inlined


def _inlined(name: str, importers: tuple[str, ...]) -> str | None:
    """None if any import is unusual: one that stayed behind inlined rules would be ignored."""
    if name in importers or name not in snapshot().texts:
        return None
    text, sheets = _text_of(name), []
    for imported, layer in _STYLE_IMPORT.findall(text):
        if (sheet := _inlined(_beside(name, imported), (*importers, name))) is None:
            return None
        sheets.append(f"@layer {layer} {{{sheet}}}" if layer else sheet)
    if re.search(r"@import|@namespace|@layer [^{;]*;", rules := _STYLE_IMPORT.sub("", text)):
        return None
    folder = address_of(posixpath.join(posixpath.dirname(name), ""))
    return "".join([*sheets, _RELATIVE_URL.sub(lambda url: url[1] + folder, rules)])


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
