"""The id that a client may give a command, so that a repeat is harmless."""

from typing import Annotated

from msgspec import Meta

from gamehall import fields

_Stored = Annotated[str, Meta(max_length=128)]

RequestId = str | int


def echoed(raw: object) -> RequestId | None:
    """The id as the client sent it, if it can be sent back."""
    if isinstance(raw, str):
        return raw if raw.isprintable() else None
    return raw if type(raw) is int and abs(raw) < 2**63 else None


def stored(raw: object) -> str | None:
    """The id as the room keeps it."""
    if type(raw) is str and 0 < len(raw) <= 128 and raw.isprintable():  # as nearly every move has
        return raw
    return None if raw in (None, "") else fields.read_one(raw, _Stored, "requestId")
