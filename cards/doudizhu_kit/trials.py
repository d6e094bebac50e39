"""Turns a search's trials into an evaluation. A choice's worth is its chance of winning the deal."""

import math
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from gamehall import Move
from gamehall.evaluation import Choice
from gamehall.search import FEWEST_WORLDS

T = TypeVar("T")


class Trials(NamedTuple, Generic[T]):
    """Some candidates, each tried on the same imagined deals."""

    candidates: Sequence[T]
    wins: Sequence[Sequence[float]] = ()
    """By candidate, how it did on each deal, from 0 to 1. Empty if nothing was searched."""
    best: int = 0

    def choices(self, moves: Sequence[Move]) -> list[Choice]:
        """The evaluation, given each candidate's move."""
        wins = self.wins or [()] * len(moves)
        leader = wins[self.best]
        worth = sum(leader) / max(1, len(leader))
        choices = [Choice(moves[self.best], worth, 0 if leader or len(moves) == 1 else math.inf)]
        for index, move in enumerate(moves):
            if index != self.best:
                lead, noise = _lead(leader, wins[index])
                choices.append(Choice(move, worth - max(0, lead), noise))
        return sorted(choices, key=lambda choice: -choice.worth)


def _lead(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """The mean difference, deal by deal, and its standard error."""
    gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
    count = len(gaps)
    mean = sum(gaps) / max(1, count)
    if count < FEWEST_WORLDS:
        return mean, math.inf
    # Deals that all agree are still only a sample, so the error allows for one more that does not.
    return mean, math.sqrt((1 + sum([(gap - mean) ** 2 for gap in gaps])) / (count - 1) / count)
