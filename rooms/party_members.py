"""What rooms need to know of parties, which live in a layer above and set `lookup` and `secrecy`."""

from typing import Protocol

from gamehall.refusal import Refusal


class Lookup(Protocol):
    """All of them block."""

    def has_belonged(self, party_id: str, user_id: int) -> bool: ...

    def has_invite_code(self, code: str) -> bool: ...

    def invite_code_of(self, party_id: str) -> str | None: ...


class Secrecy(Protocol):
    """What a running duplicate round hides, and from whom. Both block."""

    def is_hidden(self, room_id: str) -> bool: ...

    def is_still_playing(self, user_id: int) -> bool: ...


lookup: Lookup
secrecy: Secrecy


def round_running() -> Refusal:
    return Refusal(
        "round_running", "other tables are playing the same cards: this opens when the round is over"
    )


def refuse_while_hidden(party_id: str, room_id: str) -> None:
    """Nobody looks in on a table of a duplicate round, nor back at it, until the whole round is over."""
    if party_id and secrecy.is_hidden(room_id):  # noqa: F821
        raise round_running()


def would_spoil(room_id: str, user_id: int | None) -> bool:
    """Whether this user is still playing a duplicate round, so that even as staff they may not look here."""
    return bool(user_id and secrecy.is_still_playing(user_id) and secrecy.is_hidden(room_id))  # noqa: F821


def includes(party_id: str, user_id: int | None) -> bool:
    """Whether this user may see the party's tables and replays without its password."""
    return bool(party_id and user_id and lookup.has_belonged(party_id, user_id))  # noqa: F821


def invite_code(party_id: str) -> str | None:
    """Whoever is invited from a party's table is invited to the party."""
    return lookup.invite_code_of(party_id) if party_id else None  # noqa: F821
