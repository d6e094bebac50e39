"""The one journal writer: whatever all rooms have pending goes into the next transaction together."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.db import connections

from gamehall.refusal import Refusal
from intake import metrics
from rooms.live import store
from rooms.live.blocking import unavailable
from rooms.live.store import Commit
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)


class Writer:
    """Its queue needs no limit of its own, since a room has at most one commit in it."""

    def __init__(self, write: store.Write) -> None:
        self._write = write
        self._thread = ThreadPoolExecutor(1, "journal")
        self._pending: list[tuple[Commit, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def commit(self, commit: Commit) -> asyncio.Future[None]:
        """Resolves once the commit is durable, or fails with a refusal."""
        done = asyncio.get_running_loop().create_future()
        self._pending.append((commit, done))
        if self._flushing is None:
            self._flushing = spawn(self._flush())
        return done

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        await asyncio.get_running_loop().run_in_executor(self._thread, connections.close_all)
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._pending:
            batch, self._pending = self._pending, []
            began = time.monotonic()
            refusals = await self._save([commit for commit, _ in batch])
            if settings.METRICS_TOKEN:
                metrics.COMMIT_SECONDS.observe(time.monotonic() - began)
            for (_, done), refusal in zip(batch, refusals, strict=True):
                if done.cancelled():
                    continue
                if refusal:
                    done.set_exception(refusal)
                else:
                    done.set_result(None)
        self._flushing = None

    async def _save(self, commits: list[Commit]) -> list[Refusal | None]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, store.save, commits, self._write
            )
        except Exception:
            logger.exception("The journal writer failed")
            return [unavailable() for _ in commits]
