"""Shorten scripts and style sheets for sending. Lines keep their numbers, and `/*!` notices stay."""

import re
from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_KEPT_WHOLE = frozenset({"string", "template_string", "regex"})
_NEEDS_NO_SPACE = b"(){}[],;:="
# Strings, addresses and escapes are matched too, so that nothing inside them is taken for a comment.
_CSS_TOKEN = re.compile(
    rb"""  "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | url\([^"')]*\) | \\.
         | (?P<spare> ^[ \t]*(?:/\*(?!!).*?\*/|[ \t]) ) | /\*.*?\*/""",
    re.VERBOSE | re.MULTILINE | re.DOTALL | re.IGNORECASE,
)


def minify_style(source: bytes) -> bytes:
    return _CSS_TOKEN.sub(lambda token: _line_breaks(token[0]) if token["spare"] else token[0], source)


def minify_script(source: bytes) -> bytes:
    """Only the space between tokens changes. A script that the parser does not understand stays as it is."""
    tree = Parser(_JAVASCRIPT).parse(source)
    if tree.root_node.has_error:
        return source
    parts, end = [], 0
    for token in _tokens(tree.root_node):
        text, gap = source[token.start_byte : token.end_byte], source[end : token.start_byte]
        if not text or (token.type == "comment" and not text.startswith(b"/*!")):
            continue
        is_spaced = gap and end and source[end - 1] not in _NEEDS_NO_SPACE and text[0] not in _NEEDS_NO_SPACE
        parts += [_line_breaks(gap) or (b" " if is_spaced else b""), text]
        end = token.end_byte
    return b"".join(parts)


def _tokens(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.child_count and node.type not in _KEPT_WHOLE:
            waiting += reversed(node.children)
        else:
            yield node


def _line_breaks(text: bytes) -> bytes:
    """A line break can end a statement, and JavaScript knows four of them."""
    return b"\n" * len(re.findall(rb"\r\n?|\n|\xe2\x80[\xa8\xa9]", text))
