"""Runs the searches that visitors ask for: within budgets, and in processes of their own.

Every function here blocks until its answer is there.
"""

import hashlib
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from django.core.cache import cache

from accounts import limits
from cards.doudizhu import solver
from cards.doudizhu.notation import Position
from matches.puzzles import defence, making, review
from rooms.live.blocking import wait_for
from rooms.live.searches import CORES, SearchPool

T = TypeVar("T")

REVIEW_SECONDS = 5
REMEMBERED_SECONDS = 24 * 60 * 60

# Apart from the bots' pool and from each other, so that nothing quick waits behind a ten-second search.
_LONG = SearchPool(workers=max(1, CORES // 4), queue=8)
_QUICK = SearchPool(workers=2, queue=16)


def solve(position: Position, address: str) -> solver.Verdict:
    limits.spend(limits.SOLVES, address)
    return wait_for(_LONG.run, solver.solve_asked_at, position, time.time())


def review_of(turns: list[review.Turn]) -> review.Review:
    return _remembered(turns, lambda: wait_for(_LONG.run, partial(review.review, turns, REVIEW_SECONDS)))


def best_move(position: Position, address: str) -> solver.Verdict:
    limits.spend(limits.PUZZLE_STEPS, address)
    return wait_for(_QUICK.run, defence.best_move, position)


def puzzle(level: making.Level, seed: str, address: str) -> making.Puzzle:
    def search() -> making.Puzzle:
        limits.spend(limits.PUZZLE_STEPS, address)
        return wait_for(_QUICK.run, making.generate, level, seed)

    return _remembered((level, seed), search)


def _remembered(question: object, search: Callable[[], T]) -> T:
    key = f"doudizhu:{hashlib.sha256(repr(question).encode()).hexdigest()}"
    return cast("T", cache.get_or_set(key, search, REMEMBERED_SECONDS))
