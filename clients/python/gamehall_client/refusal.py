"""The one error that this library raises."""

from collections.abc import Iterator
from contextlib import contextmanager

GONE = ("removed", "not_member", "room_not_found", "party_not_found")
"""The codes which say that the user is no longer at a table or in a party."""


class Refusal(Exception):
    """The server said no, or could not be reached. `code` is for programs, and `message` for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


@contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in codes:
            raise
