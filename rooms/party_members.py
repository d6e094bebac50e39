"""Who belongs to the party that a table is part of. Parties live in a layer above, which registers here."""

from collections.abc import Callable

checks: list[Callable[[str, int], bool]] = []


def includes(party_id: str, user_id: int | None) -> bool:
    """Whether this user may see the party's tables and replays without its password. It blocks."""
    if not party_id or user_id is None:
        return False
    return any(check(party_id, user_id) for check in checks)
