"""Tell every worker what has happened in a party, once it is committed."""

from functools import partial

from django.db import transaction

from rooms.live.runtime import publish


def topic(party_id: str) -> str:
    return f"party.{party_id}"


def changed(party_id: str, *, is_urgent: bool = False) -> None:
    """Urgent news, such as a new round, does not wait for other changes to be sent with."""
    tell(party_id, {"isUrgent": is_urgent})


def tell(party_id: str, message: dict[str, object]) -> None:
    transaction.on_commit(partial(publish, topic(party_id), message))
