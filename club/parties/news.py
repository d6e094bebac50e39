"""Tell every worker that something has happened in a party, once it is committed.

A message only says what to read from the database, so the next reading makes up for one that is lost.
"""

from functools import partial

from django.db import transaction

from rooms.live.runtime import publish

CHANGE, URGENT_CHANGE, CHAT = "change", "urgent change", "chat"


def topic(party_id: str) -> str:
    return f"party.{party_id}"


def changed(party_id: str, *, is_urgent: bool = False) -> None:
    """Urgent news, such as a new round, does not wait for other changes to be sent with."""
    tell(party_id, URGENT_CHANGE if is_urgent else CHANGE)


def tell(party_id: str, message: str) -> None:
    transaction.on_commit(partial(publish, topic(party_id), message))
