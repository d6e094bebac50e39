"""The name of a party's table, which is stored in no language and read in the reader's."""

import re

from django.utils.translation import gettext

_NAME = re.compile(r"(?P<round>\d+)-(?P<table>\d+)")


def name_of(round_number: int, table_number: int) -> str:
    return f"{round_number}-{table_number}"


def title_of(name: str) -> str:
    """Release 0.2.0 stored a whole phrase, which is shown as it is."""
    numbers = _NAME.fullmatch(name)
    return gettext("Round %(round)s, table %(table)s") % numbers.groupdict() if numbers else name
