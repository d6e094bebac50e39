"""The one journal writer: what rooms have pending goes into the next transaction, running games first."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import partial

from django.conf import settings
from django.db import connections

from accounts import metrics
from gamehall.refusal import Refusal
from rooms.live import store, transactions
from rooms.live.clock import STALL_MS
from rooms.live.refusals import Outage
from rooms.live.store import Change
from rooms.live.tasks import call_later, until

logger = logging.getLogger(__name__)

Done = Callable[[Refusal | None], None]
Batch = list[tuple[Change, Done]]

CLOSING_SECONDS = 10
PROBE_SECONDS = 1
MOST_MOVES, MOST_OTHERS = 256, 16
"""The changes in one transaction: to running games, and to other rooms, which cost several queries each."""


class Writer:
    """Its queue needs no limit of its own, since a room has at most one change in it."""

    def __init__(
        self, write: store.Write, *, on_outage: Callable[[], None], on_listing_change: Callable[[], None]
    ) -> None:
        self.is_saving = True
        """False from a transaction that the database would not take until one that it does."""
        self._write = write
        self._on_outage = on_outage
        self._on_listing_change = on_listing_change
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "journal")
        self._moves: Batch = []
        self._others: Batch = []
        self._is_busy = False
        self._probe: asyncio.TimerHandle | None = None

    @property
    def has_backlog(self) -> bool:
        return len(self._others) >= MOST_OTHERS // 2 or len(self._moves) >= MOST_MOVES // 2

    def commit(self, change: Change, done: Done) -> None:
        """``done`` is called later: with None once the change is durable, or with a refusal."""
        is_running = bool(change.drafts) and change.drafts[0].before.playing
        (self._moves if is_running else self._others).append((change, done))
        if not self._is_busy:
            self._is_busy = True
            self._loop.call_soon(self._begin, context=Context())

    async def save(self, change: Change) -> None:
        """Commit a change and wait for it, or refuse."""
        saved: asyncio.Future[Refusal | None] = self._loop.create_future()
        self.commit(change, saved.set_result)
        if refusal := await asyncio.shield(saved):
            raise refusal

    async def finish(self) -> None:
        await until(lambda: not self._is_busy, CLOSING_SECONDS)

    async def close(self) -> None:
        await self.finish()
        if self._probe:
            self._probe.cancel()
        await self._loop.run_in_executor(self._thread, connections.close_all)
        self._thread.shutdown()

    def _begin(self) -> None:
        batch = self._moves[:MOST_MOVES] + self._others[:MOST_OTHERS]
        del self._moves[:MOST_MOVES], self._others[:MOST_OTHERS]
        changes = [change for change, _ in batch]
        saving = self._loop.run_in_executor(self._thread, transactions.save, changes, self._write)
        saving.add_done_callback(partial(self._end, batch, self._loop.time()))

    def _end(self, batch: Batch, began: float, saving: asyncio.Future[list[Refusal | None]]) -> None:
        seconds = self._loop.time() - began
        if settings.METRICS_TOKEN:
            metrics.COMMIT_SECONDS.observe(seconds)
        if error := saving.exception():
            logger.error("The journal writer failed", exc_info=error)
        refusals: list[Refusal | None] = [Outage() for _ in batch] if error else saving.result()
        is_outage = all(isinstance(refusal, Outage) for refusal in refusals)
        if is_outage:  # the pending changes would only wait as long for the same failure
            pending, self._moves, self._others = self._moves + self._others, [], []
            batch, refusals = batch + pending, refusals + [Outage() for _ in pending]
        self._note_health(is_outage, seconds)
        for (change, done), refusal in zip(batch, refusals, strict=True):
            if any(map(store.changes_listing, change.drafts)):
                self._on_listing_change()
            try:
                done(refusal)
            except Exception:
                logger.exception("A commit could not be followed up")
        if self._moves or self._others:
            self._begin()
        else:
            self._is_busy = False

    def _note_health(self, is_outage: bool, seconds: float) -> None:
        is_slow = seconds * 1000 > STALL_MS
        if is_outage and self.is_saving:
            logger.warning("Nothing can be saved: games and their clocks wait until the database is back")
        elif not is_outage and not self.is_saving:
            logger.info("The database is back: clocks and grace periods start afresh")
        elif is_slow and not is_outage:
            logger.warning("A commit took %.0f s: clocks and grace periods start afresh", seconds)
        self.is_saving = not is_outage
        if is_outage and self._probe is None:
            self._probe = call_later(PROBE_SECONDS, self._try_again)
        if is_outage or is_slow:
            self._on_outage()

    def _try_again(self) -> None:
        """With no room to save, nothing else would find out that the database is back."""
        self._probe = None
        if not self._is_busy and not self.is_saving:
            self.commit(Change(()), lambda _: None)
