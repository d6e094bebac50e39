"""Deliver Web Push messages (RFC 8030) from a thread of their own, so that no service can delay a move."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from datetime import datetime, timedelta
from functools import cache
from http import HTTPStatus
from weakref import WeakValueDictionary

import msgspec
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from club.notices import subscriptions, unsent, vapid
from club.notices.models import Device
from club.notices.notice import LIFETIMES, Notice
from gamehall.refusal import Refusal
from rooms.live.blocking import query
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

MOST_WAITING = 2000
MOST_AT_ONCE = 64
"""For each service, so that one which hangs holds up no other."""
TIMEOUT_SECONDS = 10
ATTEMPTS = 3
USUAL_PAUSE_SECONDS = 60
LONGEST_PAUSE_SECONDS = 24 * 60 * 60

_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)

_places = threading.BoundedSemaphore(MOST_WAITING)
_starting = threading.Lock()
_device_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
_service_slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()


def enqueue(device_id: int, notice: Notice) -> None:
    """It returns at once, from any thread. With the queue full, the push is dropped."""
    if not _places.acquire(blocking=False):
        logger.warning("A push was dropped, because %s are waiting already", MOST_WAITING)
        return
    expires_at = timezone.now() + LIFETIMES[notice.kind]
    with _starting:
        loop = _loop()
    loop.call_soon_threadsafe(spawn, _deliver(device_id, notice, expires_at, unsent.add()), context=Context())


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="push", daemon=True).start()
    return loop


async def _deliver(device_id: int, notice: Notice, expires_at: datetime, done: Callable[[], None]) -> None:
    """A device gets one push at a time, in order, so that each can heed the answer to the last."""
    try:
        async with _device_locks.setdefault(device_id, asyncio.Lock()):
            for _ in range(ATTEMPTS):
                device = await _when_unpaused(device_id, expires_at)
                if device is None or await _attempt(device, notice, expires_at):
                    return
    except Refusal as refusal:  # the database is away, or the device's host is no longer allowed
        logger.warning("A push was dropped: %s", refusal)
    finally:
        _places.release()
        done()


async def _when_unpaused(device_id: int, expires_at: datetime) -> Device | None:
    """None if the device has gone, or the notice would be out of date by then."""
    while device := await query(Device.objects.filter(pk=device_id).first):
        now = timezone.now()
        free_at = max(now, device.paused_until or now)
        if free_at >= expires_at:
            break
        if free_at == now:
            return device
        await asyncio.sleep((free_at - now).total_seconds())
    return None


async def _attempt(device: Device, notice: Notice, expires_at: datetime) -> bool:
    """False if the service asks for another try. After a timeout there is none: the push may have arrived."""
    import aiohttp  # noqa: PLC0415 (both are slow to import)
    from pywebpush import WebPusher  # noqa: PLC0415

    subscriptions.check_endpoint(device.endpoint)
    # The library only encrypts: its own sending follows redirects, and reads an answer of any length.
    keys = {"p256dh": device.public_key, "auth": device.auth_secret}
    body = WebPusher({"endpoint": device.endpoint, "keys": keys}).encode(msgspec.json.encode(notice))["body"]
    headers = await query(vapid.authorization, device.endpoint) | {
        "Content-Encoding": "aes128gcm",
        "TTL": str(max(1, round((expires_at - timezone.now()).total_seconds()))),
        "Urgency": "high",
    }
    try:
        async with (
            _service_slots.setdefault(device.service, asyncio.Semaphore(MOST_AT_ONCE)),
            asyncio.timeout(TIMEOUT_SECONDS),
            aiohttp.ClientSession() as session,
            session.post(device.endpoint, data=body, headers=headers, allow_redirects=False) as answer,
        ):
            status, retry_after = answer.status, answer.headers.get("Retry-After", "")
    except (aiohttp.ClientError, TimeoutError) as error:
        logger.warning("The push service %s did not answer: %s", device.service, type(error).__name__)
        return True
    row = Device.objects.filter(pk=device.pk)
    if status in _GONE:
        await query(row.delete)
    elif status in _BUSY:
        await query(lambda: row.update(paused_until=timezone.now() + pause_for(retry_after)))
    elif status >= HTTPStatus.MULTIPLE_CHOICES:
        logger.warning("The push service %s refused a push with status %s", device.service, status)
    return status not in _BUSY


def pause_for(retry_after: str) -> timedelta:
    """A Retry-After header holds either seconds or a date."""
    seconds: float = USUAL_PAUSE_SECONDS
    if date := parse_http_date_safe(retry_after):
        seconds = date - timezone.now().timestamp()
    with suppress(ValueError):
        seconds = int(retry_after)
    return timedelta(seconds=min(max(1, seconds), LONGEST_PAUSE_SECONDS))
