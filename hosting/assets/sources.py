"""Read scripts and style sheets: what each one needs, and its shorter form for sending."""

import posixpath
import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from functools import cache

from hosting.assets.files import address_of, snapshot
from hosting.assets.minifying import minify_script, minify_style

_SCRIPT_IMPORT = re.compile(
    r"""^(?:import\s*|(?:import|export)\b[^"';]*?\bfrom\s*)["'](\.[^"']+)["']""", re.MULTILINE
)
_STYLE_OF_SCRIPT = re.compile(r"""new URL\(["']([^"']+\.css)["'],\s*import\.meta\.url\)""")
_STYLE_IMPORT = re.compile(r"""@import url\("([^":]+)"\)(?: layer\((\w+)\))?;""")
_RELATIVE_URL = re.compile(r"""(url\(\s*["']?)(?![a-z]+:|[/#%"'\s]|var\()""", re.IGNORECASE)


@cache
def content_of(name: str) -> bytes:
    """Minified, and a style sheet with those that it imports inside it."""
    if name.endswith(".css"):
        return _with_imports_inside(name).encode(errors="surrogateescape")
    if name.endswith(".svg"):
        return snapshot().texts[name]
    return _text_of(name).encode(errors="surrogateescape")


def needed_by(names: Iterable[str]) -> list[str]:
    """Each file in turn with all that it loads at once, the nearest first, and no file twice."""
    needed: dict[str, None] = {}
    for first in names:
        waiting = [first]
        for name in waiting:
            if name in snapshot().texts and name not in needed:
                needed[name] = None
                waiting += _imports_of(name)
    return list(needed)


@cache
def _imports_of(name: str) -> list[str]:
    text = content_of(name).decode(errors="surrogateescape")
    return [_beside(name, each) for each in _SCRIPT_IMPORT.findall(text) + _STYLE_OF_SCRIPT.findall(text)]


def _text_of(name: str) -> str:
    minify = minify_style if name.endswith(".css") else minify_script
    return minify(snapshot().texts[name].removeprefix(BOM_UTF8)).decode(errors="surrogateescape")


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
