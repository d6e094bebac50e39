"""A run's tables as a whole: seating them, playing for a bounded time, and clearing up."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from time import perf_counter
from typing import Any, TypeVar

from hosting.loadtest.table import Table
from hosting.loadtest.tally import Tally
from hosting.loadtest.target import PATIENCE_SECONDS, Failure

AT_ONCE = 4
LAST_ANSWER_SECONDS = 10
FAREWELL_SECONDS = 1

TableT = TypeVar("TableT", bound=Table[Any])


async def each(
    tables: Sequence[TableT], step: Callable[[TableT], Awaitable[None]], at_once: int = AT_ONCE
) -> None:
    """Take every table through a step, a few at a time. The first failure ends it."""
    waiting = iter(tables)

    async def work() -> None:
        for table in waiting:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await step(table)
            except TimeoutError:
                raise Failure(f"the server did not answer within {PATIENCE_SECONDS} seconds") from None

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(at_once):
                workers.create_task(work())
    except* Failure as failures:
        raise failures.exceptions[0] from None


def keep_score(tables: Sequence[Table[Any]]) -> dict[str, Tally]:
    """Give the tables a fresh tally for each game."""
    tallies: dict[str, Tally] = {}
    for table in tables:
        table.tally = tallies.setdefault(table.game, Tally())
    return tallies


async def play(tables: Sequence[Table[Any]], seconds: float, pace: float, arrive_within: float = 0) -> None:
    """A table that fails is counted as an error and stops. The others play on."""
    until = perf_counter() + seconds

    async def play_at(table: Table[Any]) -> None:
        try:
            async with asyncio.timeout(seconds + LAST_ANSWER_SECONDS):
                await asyncio.sleep(random.uniform(0, arrive_within))
                await table.play(until, pace)
        except Failure as failure:
            table.tally.errors[str(failure)] += 1
        except TimeoutError:
            table.tally.errors["a command was never answered"] += 1

    await asyncio.gather(*map(play_at, tables))


async def clear(tables: Sequence[Table[Any]]) -> None:
    """Leave every seat, so that the rooms close now and not after their grace period."""
    for table in tables:
        table.tally = Tally()
        table.leave()
    if any(table.is_connected for table in tables):
        await asyncio.sleep(FAREWELL_SECONDS)
    for table in tables:
        table.disconnect()
