"""Serve /metrics to whoever has the token, and feed the measures that no other code passes."""

import hmac
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from accounts import address, metrics
from hosting import admission, disk
from rooms.live import runtime
from rooms.live.tasks import spawn


def start() -> None:
    if settings.METRICS_TOKEN:
        metrics.READY.set_function(lambda: not trouble())
        metrics.SOCKETS.set_function(lambda: len(runtime.hub().listeners))
        metrics.ROOMS.set_function(lambda: runtime.hub().room_count)
    if settings.METRICS_TOKEN or settings.MAX_LAG_SECONDS:
        spawn(admission.watch_the_loop())


def trouble() -> str | None:
    """Why this process can take no players. A full hall is no trouble: its own players must get back in."""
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
