"""Applying the event `party.changes`, which docs/parties.md describes."""

from typing import Any


def changed(old: Any, change: Any) -> Any:
    """A copy of ``old`` with the change applied."""
    if isinstance(change, dict) and isinstance(old, dict):
        return old | {name: changed(old[name], value) for name, value in change.items()}
    if isinstance(change, dict) and isinstance(old, list):
        items = (change.get(str(index)) or old[index] for index in range(change["length"]))
        return [changed(old[item[0]], item[1]) if isinstance(item, list) else item for item in items]
    return change
