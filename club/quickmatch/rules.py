"""Who plays whom: the closest ratings, within a window that widens as people wait."""

import math
from collections.abc import Iterable, Iterator, Sequence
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
    with_bots: bool = False
    """They have stopped waiting for people."""
    is_program: bool = False
    avoids: frozenset[int] = frozenset()
    """Those whom they have blocked, or who have blocked them."""


def groups(waiters: Sequence[Waiter], least: int, most: int) -> Iterator[list[Waiter]]:
    """All who can play now. Whoever has waited longest chooses first."""
    free = {each.user_id: each for each in waiters}
    for me in sorted(waiters, key=lambda each: -each.waited):
        if free.pop(me.user_id, None) is None:
            continue
        chooser = me._replace(waited=math.inf) if me.with_bots else me
        if group := group_for(chooser, free.values(), 1 if me.with_bots else least, most):
            for each in group[1:]:
                del free[each.user_id]
            yield group
        else:
            free[me.user_id] = me


def group_for(me: Waiter, others: Iterable[Waiter], least: int, most: int) -> list[Waiter] | None:
    """``me`` and those to play with now, or None to wait on."""
    group = [me]
    for other in sorted(others, key=lambda other: (abs(other.rating - me.rating), -other.waited)):
        if len(group) == most:
            break
        if all(_may_meet(each, other) for each in group) and _is_close([*group, other]):
            group.append(other)
    impatient = max(waiter.waited for waiter in group) >= SMALLER_TABLE_AFTER_SECONDS
    return group if len(group) >= (least if impatient else most) else None


def _may_meet(one: Waiter, other: Waiter) -> bool:
    return one.is_program == other.is_program and other.user_id not in one.avoids


def _is_close(group: Sequence[Waiter]) -> bool:
    ratings = [waiter.rating for waiter in group]
    window = FIRST_WINDOW + WIDENING_A_SECOND * max(waiter.waited for waiter in group)
    return max(ratings) - min(ratings) <= window
