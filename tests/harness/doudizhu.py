"""Dou Dizhu positions written as text, and a client that knows only the published protocol."""

from collections import Counter

VALUES = dict(zip("3456789TJQKA2BRS", range(3, 19), strict=True))


def values(text):
    return tuple(VALUES[letter] for letter in text.replace(" ", ""))


def deal(*hands):
    """The `deal` option for hands such as "33K", with suits given out in order."""
    used = Counter()

    def card(value):
        used[value] += 1
        return {"suit": {16: 4, 17: 4, 18: 5}.get(value, used[value] - 1), "value": value}

    return [[card(value) for value in values(hand)] for hand in hands]
