"""Make even teams of players whose seats are reserved."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def in_even_order(ranked: Sequence[T], teams: int) -> list[T]:
    """Teams take seats in turn, so reversing every second group puts the best player with the worst."""
    if not teams:
        return list(ranked)
    laps = [ranked[first : first + teams] for first in range(0, len(ranked), teams)]
    return [player for number, lap in enumerate(laps) for player in (lap[::-1] if number % 2 else lap)]
