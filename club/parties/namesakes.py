"""Tell members with one name apart, by the same numbers as `static/names.js` gives them on live pages."""

import re
from collections import defaultdict
from collections.abc import Mapping

from gamehall.fields import normalise

FEWEST_DIGITS, MOST_DIGITS = 2, 9
_NUMBERED = re.compile(r"(\s*#\d+)+$")


def distinct(names: Mapping[str, str]) -> dict[str, str]:
    """From each username to a name such as "Ana" or "Sam #47"."""
    groups = defaultdict(list)
    for username, name in names.items():
        groups[_NUMBERED.sub("", normalise("NFKC", name).lower())].append(username)
    shown = dict(names)
    for group in (each for each in groups.values() if len(each) > 1):
        in_order = sorted((_digits(username), username) for username in group)
        for index, (digits, username) in enumerate(in_order):
            around = in_order[max(0, index - 1) : index + 2]
            neighbours = [each for each, other in around if other != username]
            length = FEWEST_DIGITS
            while length < MOST_DIGITS and any(each.startswith(digits[:length]) for each in neighbours):
                length += 1
            shown[username] += f" #{digits[:length]}"
    return shown


def _digits(username: str) -> str:
    hashed = 97
    for letter in username:
        hashed = (hashed ^ ord(letter)) * 16777619 % 2**32
    return str(hashed).zfill(MOST_DIGITS)[::-1]
