"""Write CSV files in which what users typed stays text."""

import csv
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any


def start(file: Any, columns: Iterable[str]) -> Callable[[Iterable[object]], object]:
    """Write the heading, and return the function that writes a row."""
    file.write("\ufeff")  # without it Excel reads UTF-8 as the local code page
    # Every text is quoted, so that a semicolon in a name starts no cell where that is the separator.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    return lambda row: writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)


def as_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    first = unicodedata.normalize("NFKC", text).lstrip()[:1]
    return f"'{text}" if first in {"=", "+", "-", "@"} else text
