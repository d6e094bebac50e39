"""Write CSV files in which what users typed stays text."""

import csv
import re
from collections.abc import Callable, Iterable
from typing import Any

_SIGN = "[-=+@\uff0d\uff1d\uff0b\uff20\ufe63\ufe66\ufe62\ufe6b]"  # also in their wide and small forms
# A spreadsheet that expects another separator ignores our quotes, so a cell may start after any separator.
# A sign that stands alone between spaces, as in "Ana - Bo", is harmless.
_BEFORE_A_FORMULA = re.compile(rf'(?:^|[,;:|\t\r\n])[\s"]*(?={_SIGN})|\s"*(?={_SIGN}(?!\s))')


def start(file: Any, columns: Iterable[str]) -> Callable[[Iterable[object]], object]:
    """Write the heading, and return the function that writes a row."""
    file.write("\ufeff")  # without it Excel reads UTF-8 as the local code page
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)

    def write_row(row: Iterable[object]) -> object:
        return writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in row)

    write_row(columns)
    return write_row


def as_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return _BEFORE_A_FORMULA.sub(r"\g<0>'", text)
