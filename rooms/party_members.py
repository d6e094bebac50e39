"""What rooms need to know of parties, which live in a layer above and put themselves in `lookup`."""

from typing import Protocol


class Lookup(Protocol):
    """All of them block."""

    def has_belonged(self, party_id: str, user_id: int) -> bool: ...

    def has_invite_code(self, code: str) -> bool: ...

    def invite_code_of(self, party_id: str) -> str | None: ...


lookup: Lookup


def includes(party_id: str, user_id: int | None) -> bool:
    """Whether this user may see the party's tables and replays without its password."""
    return bool(party_id and user_id and lookup.has_belonged(party_id, user_id))  # noqa: F821


def invite_code(party_id: str) -> str | None:
    """Whoever is invited from a party's table is invited to the party."""
    return lookup.invite_code_of(party_id) if party_id else None  # noqa: F821
