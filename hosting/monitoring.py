"""Know whether this process can take players, and serve /metrics to whoever has the token."""

import asyncio
import hmac
import logging
from collections.abc import Mapping
from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from accounts import address, limits, metrics
from hosting import admission, disk
from rooms.live import runtime, thinking
from rooms.live.periodic import Periodic
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

REDIS_PROBE_SECONDS = 1


class _Redis:
    error: str | None = None


async def start() -> None:
    if settings.REDIS_URL and settings.RATE_LIMITS:
        await probe_redis()
        Periodic(REDIS_PROBE_SECONDS, probe_redis, delay=REDIS_PROBE_SECONDS).start()
    if settings.METRICS_TOKEN:
        metrics.READY.set_function(lambda: not trouble())
        metrics.SOCKETS.set_function(lambda: len(runtime.hub().listeners))
        metrics.ROOMS.set_function(lambda: runtime.hub().room_count)
        for kind in thinking.Kind:
            metrics.THINKING_WAITING.labels(kind).set_function(partial(runtime.hub().thinker.waiting, kind))
    spawn(admission.watch())


async def probe_redis() -> None:
    """Every newcomer is counted against a rate limit, and is refused while Redis cannot count."""
    error = await asyncio.to_thread(limits.storage_error)
    if error and not _Redis.error:
        logger.error("Redis cannot count rate limits, so newcomers are refused: %s", error)
    elif _Redis.error and not error:
        logger.info("Redis counts rate limits again")
    _Redis.error = error


def trouble() -> str | None:
    """Why this process can take no players. A full hall is still ready, as its players must get back in."""
    if _Redis.error:
        return "Redis cannot count rate limits"
    if not runtime.is_ready():
        return "starting, stopping, or out of touch with the cluster"
    if disk.is_full():
        return "the disk is full"
    if not runtime.hub().is_saving:
        return "nothing can be saved"
    return None


def answer(scope: Mapping[str, Any]) -> HttpResponse | None:
    """Without Django's threads or the database, since it is needed most when they are stuck."""
    if scope["path"].rstrip("/") != "/metrics" or not settings.METRICS_TOKEN:
        return None
    scheme, _, token = address.header(scope, "authorization").partition(" ")
    if scheme.lower() != "bearer" or not hmac.compare_digest(token.encode(), settings.METRICS_TOKEN.encode()):
        return HttpResponse(
            "send the metrics token\n", "text/plain", 401, headers={"WWW-Authenticate": "Bearer"}
        )
    return HttpResponse(metrics.render(runtime.hub().readings()), CONTENT_TYPE_PLAIN_0_0_4)
