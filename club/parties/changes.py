"""The difference between two states of a party, as the event `party.changes` carries it.

An object's change is an object of the fields that differ, each with its own change. A list of objects changes
by an object too: its new `length`, and under each index that differs either the whole new item, or the pair
`[index in the old list, change to that item]`. Any other value is replaced.
"""

from typing import Any

_KEYS = ("username", "roomId", "number", "gameId")
"""Every object in a list must have one of these, by which it is recognised when it moves."""


def between(old: Any, new: Any) -> Any:
    """Both are plain JSON, and objects in the same place have the same fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: between(old[name], value) for name, value in new.items() if value != old[name]}
    if isinstance(old, list) and old and new and isinstance(new[0], dict):
        return _between_lists(old, new)
    return new


def _between_lists(old: list[dict[str, Any]], new: list[dict[str, Any]]) -> dict[str, Any]:
    key = next(each for each in _KEYS if each in new[0])
    was_at = {item[key]: index for index, item in enumerate(old)}
    change: dict[str, Any] = {"length": len(new)}
    for index, item in enumerate(new):
        before = was_at.get(item[key])
        if before is None:
            change[str(index)] = item
        elif before != index or item != old[before]:
            change[str(index)] = [before, between(old[before], item)]
    return change
