"""Start and stop this process's hub, and find it from anywhere."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any, TypeVarTuple

from django.conf import settings

from rooms.cluster.hub import ClusterHub
from rooms.live.hub import Hub, restarting
from rooms.live.searches import SearchPool
from rooms.live.tasks import spawn

Args = TypeVarTuple("Args")


class _Process:
    hub: Hub | None = None
    starting: asyncio.Task[None] | None = None


async def start() -> None:
    """Recover every open room. Later calls wait for the first, or try again if it failed."""
    starting = _Process.starting
    if starting is None or (starting.done() and (starting.cancelled() or starting.exception())):
        _Process.hub = ClusterHub() if settings.CLUSTERED else Hub()
        _Process.starting = starting = spawn(_Process.hub.start())
    await asyncio.shield(starting)


async def stop() -> None:
    """Finish what is being committed, and ask every client to reconnect."""
    if _Process.hub:
        await _Process.hub.stop()
    SearchPool.close_all()


def is_ready() -> bool:
    return _Process.hub is not None and _Process.hub.ready


def hub() -> Hub:
    if _Process.hub is None:
        raise restarting()
    return _Process.hub


def from_thread(work: Callable[[*Args], Coroutine[Any, Any, None]], *args: *Args) -> None:
    """Run ``work`` on the server's loop. In a management command there is none, and nobody to tell."""
    if _Process.starting:
        _Process.starting.get_loop().call_soon_threadsafe(lambda: spawn(work(*args)), context=Context())
