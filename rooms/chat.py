"""Who may read a line of chat: at a table or in a party, live, in a history or in a replay."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from accounts import blocks

LINES_IN_A_HISTORY = 50


class Reader(NamedTuple):
    has_blocked: Callable[[int | None], bool]
    """Takes the speaker's user id."""
    hears_asides: bool
    """Whether they may read what watchers say to each other during a game."""


MODERATOR = Reader(lambda _: False, hears_asides=True)


def live_reader(user_id: int | None, *, hears_asides: bool = True) -> Reader:
    """For the event loop: it uses this process's copy of the blocks."""
    return Reader(partial(blocks.hides, user_id), hears_asides)


def later_reader(user_id: int | None, *, hears_asides: bool = True) -> Reader:
    """For a history or a replay. It blocks."""
    blocked = blocks.blocked_by(user_id) if user_id else frozenset()
    return Reader(blocked.__contains__, hears_asides)


def may_read(reader: Reader, speaker_id: int | None, *, is_aside: bool = False) -> bool:
    return (reader.hears_asides or not is_aside) and not reader.has_blocked(speaker_id)
