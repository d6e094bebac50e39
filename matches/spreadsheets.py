"""Keep what users typed as text in a CSV file."""

import unicodedata


def as_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    start = unicodedata.normalize("NFKC", text).lstrip()[:1]
    return f"'{text}" if start in {"=", "+", "-", "@"} else text
