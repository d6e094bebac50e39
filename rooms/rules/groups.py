"""The rules that hold for any group of people, whether a room or a party."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gamehall.refusal import Refusal

Person = TypeVar("Person")


def successor(people: Sequence[Person], is_online: Callable[[Person], bool]) -> Person:
    """Who takes over from a host or an organiser: the earliest to join of those online, or else of all."""
    return next(filter(is_online, people), people[0])


def require_voice(user_id: int | None, *, is_muted: bool) -> None:
    """Refuse a line of chat from somebody who may not speak."""
    if user_id is None:
        raise Refusal("unauthorized", "sign in to chat")
    if is_muted:
        raise Refusal("muted", "an admin has muted you")
