"""Decide who thinks next and how hard: bots' moves first, then hints, and reviews when there is time."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar, cast

from accounts import metrics
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.live import searches
from rooms.live.searches import SearchPool, busy
from rooms.live.tasks import spawn

T = TypeVar("T")
Prepare = Callable[[float], Callable[[], T]]
"""Given a budget from 1 down to 0, it returns at once with work that pickles, as `bot_within` does."""

FULL_BUDGET_QUEUE, LONGEST_QUEUE = 6, 24
"""Jobs waiting for each process. The budget falls between these, so a queue takes about as long to clear."""
LATE_MS = 1000
"""Once a job has waited so long, nothing is searched until it has had its turn."""
MOST_WAITING = 256
"""Hints, and likewise reviews. Moves need no limit, since a seat has at most one waiting."""
HINTS_KEPT = 2048
SLOTS = 8
"""A search fills all the slots of a process. Work at budget 0 fills one, as it is quicker than its trip."""


class Kind(StrEnum):
    MOVE = "move"
    HINT = "hint"
    REVIEW = "review"


@dataclass(eq=False)
class _Job:
    kind: Kind
    prepare: Prepare[Any]
    is_wanted: Callable[[], bool]
    asked_at: int
    answer: asyncio.Future[Any]


def budget_for(waiting: float) -> float:
    """The budget of the next job, when so many are waiting for each process."""
    if waiting <= FULL_BUDGET_QUEUE:
        return 1
    if waiting <= 2 * FULL_BUDGET_QUEUE:
        return 0.5
    return 0.25 if waiting <= LONGEST_QUEUE else 0


class Thinker:
    """Jobs wait here and not in a pool, so one that is cancelled before its turn costs nothing."""

    def __init__(
        self,
        now: Callable[[], int],
        pool: SearchPool = searches.BOTS,
        review_pool: SearchPool = searches.REVIEWS,
    ) -> None:
        self._now = now
        self._pool, self._review_pool = pool, review_pool
        self._free = {each: each.workers * SLOTS for each in (pool, review_pool)}
        self._queues: dict[Kind, dict[_Job, None]] = {kind: {} for kind in Kind}  # ordered sets
        self._hint_started_at = self._search_ended_at = 0
        self.move_budget: float = 1
        """That of the latest move to start, or 1 when nothing is being thought about."""
        self.backlog_ms = 0
        """How long the latest move took, less its wait for searches, which thinking less would spare."""
        self._hints: dict[tuple[str, str], tuple[object, object]] = {}  # by room and seat: play, hint

    async def move(self, prepare: Prepare[T]) -> T:
        """Think for a seat that a table is waiting for."""
        return await self._ask(Kind.MOVE, prepare)

    async def hint(
        self, table: AnyTable, seat: str, prepare: Prepare[T], is_wanted: Callable[[], bool] = lambda: True
    ) -> T:
        """Think for a player, once for each position. ``is_wanted`` is asked just before the work starts."""
        key, play = (table.id, seat), table.current.play
        if (kept := self._hints.get(key)) and kept[0] == play:
            return cast("T", kept[1])
        if self.backlog_ms > LATE_MS:
            raise busy()
        found = await self._ask(Kind.HINT, prepare, is_wanted)
        self._hints.pop(key, None)
        self._hints[key] = play, found
        if len(self._hints) > HINTS_KEPT:
            del self._hints[next(iter(self._hints))]
        return found

    async def review(self, work: Callable[[], T]) -> T:
        """Do one piece of a review, such as one decision, however long it must wait. ``work`` must pickle."""
        return await self._ask(Kind.REVIEW, lambda _: work)

    def waiting(self, kind: Kind) -> int:
        return len(self._queues[kind])

    def _longest_wait(self, kind: Kind) -> int:
        oldest = next(iter(self._queues[kind]), None)
        return self._now() - oldest.asked_at if oldest else 0

    async def _ask(self, kind: Kind, prepare: Prepare[T], is_wanted: Callable[[], bool] = lambda: True) -> T:
        queue = self._queues[kind]
        if kind is not Kind.MOVE and len(queue) >= MOST_WAITING:
            raise busy()
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job = _Job(kind, prepare, is_wanted, self._now(), answer)
        queue[job] = None
        self._start_jobs()
        try:
            return await answer
        finally:
            queue.pop(job, None)

    def _start_jobs(self) -> None:
        for kind, queue in self._queues.items():
            while queue:
                if not self._start(next(iter(queue))):
                    return
            if kind is Kind.HINT and self._free[self._pool] < SLOTS:
                return  # a review starts only while a process of the bots has nothing to do

    def _start(self, job: _Job) -> bool:
        """Take a job off its queue, or say that there is no room for it yet."""
        pool = self._review_pool if job.kind is Kind.REVIEW else self._pool
        budget = self._budget(job.kind)
        slots = SLOTS if budget else 1
        if self._free[pool] < slots:
            return False
        del self._queues[job.kind][job]
        if job.kind is Kind.MOVE:
            self.move_budget = budget
        elif job.kind is Kind.HINT:
            self._hint_started_at = self._now()
        if job.answer.cancelled():
            pass
        elif job.is_wanted():
            self._free[pool] -= slots
            spawn(self._run(job, budget, pool, slots))
        else:
            job.answer.set_exception(Refusal("not_your_turn", "it is not your turn"))
        return True

    def _budget(self, kind: Kind) -> float:
        if kind is Kind.REVIEW:
            return 1
        hints_wait = self._longest_wait(Kind.HINT)
        if kind is Kind.MOVE:  # hints that only wait for each other take nothing from a move
            hints_wait = min(hints_wait, self._now() - self._hint_started_at)
        if max(self._longest_wait(Kind.MOVE), hints_wait) > LATE_MS:
            return 0
        return budget_for(self.waiting(kind) / self._pool.workers)

    async def _run(self, job: _Job, budget: float, pool: SearchPool, slots: int) -> None:
        metrics.THINKING.labels(job.kind, budget).inc()
        try:
            found = await pool.run(job.prepare(budget))
        except Exception as error:
            if not job.answer.cancelled():
                job.answer.set_exception(error)
        else:
            if not job.answer.cancelled():
                job.answer.set_result(found)
        finally:
            self._free[pool] += slots
            job.answer.cancel()  # it has no answer by now only if the pool was closed
        if budget and pool is self._pool:
            self._search_ended_at = self._now()
        if job.kind is Kind.MOVE:
            self.backlog_ms = self._now() - max(job.asked_at, self._search_ended_at)
        self._start_jobs()
        if self._free[self._pool] == self._pool.workers * SLOTS:
            self.move_budget, self.backlog_ms = 1, 0
