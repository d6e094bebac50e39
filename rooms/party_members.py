"""What rooms need to know of parties, which live in a layer above and answer through hooks. It blocks."""

from gamehall.refusal import Refusal
from rooms import hooks


def round_running() -> Refusal:
    return Refusal(
        "round_running", "other tables are playing the same cards: this opens when the round is over"
    )


def refuse_while_hidden(party_id: str, room_id: str) -> None:
    """Nobody looks in on a table of a duplicate round, nor back at it, until the whole round is over."""
    if party_id and _is_hidden(room_id):
        raise round_running()


def would_spoil(room_id: str, user_id: int | None) -> bool:
    """Whether this user is still playing a duplicate round, so that even as staff they may not look here."""
    return bool(user_id and any(ask(user_id) for ask in hooks.is_playing_duplicate) and _is_hidden(room_id))


def includes(party_id: str, user_id: int | None) -> bool:
    """Whether this user may see the party's tables and replays without its password."""
    return bool(party_id and user_id and any(ask(party_id, user_id) for ask in hooks.has_been_in_party))


def has_invite_code(code: str) -> bool:
    return any(ask(code) for ask in hooks.is_party_code)


def invite_code(party_id: str) -> str | None:
    """Whoever is invited from a party's table is invited to the party."""
    return next((ask(party_id) for ask in hooks.code_of_party if party_id), None)


def _is_hidden(room_id: str) -> bool:
    return any(ask(room_id) for ask in hooks.is_hidden_table)
