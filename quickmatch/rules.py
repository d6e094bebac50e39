"""Who plays whom: the closest ratings, within a window that widens as people wait."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

FIRST_WINDOW = 200
WIDENING_A_SECOND = 100
SMALLER_TABLE_AFTER_SECONDS = 3
BOTS_AFTER_SECONDS = 15


class Waiter(NamedTuple):
    user_id: int
    rating: float
    waited: float
    """Seconds."""


def group_for(me: Waiter, others: Iterable[Waiter], least: int, most: int) -> list[Waiter] | None:
    """``me`` and those to play with now, or None to wait on."""
    group = [me]
    for other in sorted(others, key=lambda other: (abs(other.rating - me.rating), -other.waited)):
        if len(group) < most and _is_close([*group, other]):
            group.append(other)
    impatient = max(waiter.waited for waiter in group) >= SMALLER_TABLE_AFTER_SECONDS
    return group if len(group) >= (least if impatient else most) else None


def seating_order(group: Sequence[Waiter]) -> list[Waiter]:
    """Teams take seats in turn, so this order puts the best player with the worst."""
    ranked = sorted(group, key=lambda waiter: -waiter.rating)
    return ranked[:2] + ranked[:1:-1]


def _is_close(group: Sequence[Waiter]) -> bool:
    ratings = [waiter.rating for waiter in group]
    window = FIRST_WINDOW + WIDENING_A_SECOND * max(waiter.waited for waiter in group)
    return max(ratings) - min(ratings) <= window
