"""Start and stop this process's hub, and find it from anywhere."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any, TypeVarTuple

from django.conf import settings

from rooms import hooks
from rooms.live.hub import Hub
from rooms.live.refusals import restarting
from rooms.live.router import LocalRouter, Router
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
        _Process.hub = Hub(_router())
        _Process.starting = starting = spawn(_Process.hub.start())
    await asyncio.shield(starting)


def _router() -> type[Router]:
    if not settings.CLUSTERED:
        return LocalRouter
    from rooms.cluster.router import ClusterRouter  # noqa: PLC0415 (Redis's client is slow to import)

    return ClusterRouter


async def stop() -> None:
    """Finish what is being committed, and ask every client to reconnect."""
    if _Process.hub:
        await _Process.hub.stop()
    SearchPool.close_all()
    await asyncio.gather(*(hook() for hook in hooks.stopping))


def is_ready() -> bool:
    return _Process.hub is not None and _Process.hub.ready


def hub() -> Hub:
    if _Process.hub is None:
        raise restarting()
    return _Process.hub


def use(hub: Hub | None) -> None:
    """Make this the process's hub, for a caller that starts and stops it by itself."""
    _Process.hub = hub


def publish(topic: str, data: object) -> None:
    """Send plain JSON data to a topic's subscribers on every worker, from any thread."""
    if hub := _Process.hub:
        hub.loop.call_soon_threadsafe(hub.publish, topic, data, context=Context())


def from_thread(work: Callable[[*Args], Coroutine[Any, Any, None]], *args: *Args) -> None:
    """Run ``work`` on the server's loop. In a management command there is none, and nobody to tell."""
    if hub := _Process.hub:
        hub.loop.call_soon_threadsafe(lambda: spawn(work(*args)), context=Context())
