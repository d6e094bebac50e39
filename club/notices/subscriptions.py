"""Read a browser's push subscription, and refuse one that the server must not or could not send to."""

import base64
import ipaddress
import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.http import is_same_domain
from msgspec import Meta

from club.notices.models import MAX_ENDPOINT
from gamehall.fields import Wire
from gamehall.refusal import Refusal

AUTH_SECRET_BYTES = 16
POINT_BYTES = 65
LAST_PORT = 65535

# Stricter than a URL in general, so that no two parsers can disagree about its host.
_HOST = r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63})*"
_ENDPOINT = re.compile(rf"https?://{_HOST}(:(?P<port>\d{{1,5}}))?(/[\w.~%!$&'()*+,;=:@/?-]*)?", re.ASCII)


class Keys(Wire, frozen=True):
    """What a push is encrypted with, in base64url."""

    p256dh: Annotated[str, Meta(max_length=128)]
    """The browser's public key on the curve P-256."""
    auth: Annotated[str, Meta(max_length=32)]
    """A secret of 16 bytes."""


class DeviceAddress(Wire, frozen=True):
    """Names a device. The whole `PushSubscription` will do."""

    endpoint: Annotated[str, Meta(min_length=1, max_length=MAX_ENDPOINT)]
    """Its address at a push service."""


class Subscription(DeviceAddress, frozen=True):
    """A browser's `PushSubscription`, as its `toJSON` gives it."""

    keys: Keys
    """Its keys."""


def check(subscription: Subscription) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec  # noqa: PLC0415 (slow to import)

    check_endpoint(subscription.endpoint)
    if len(_decoded(subscription.keys.auth)) != AUTH_SECRET_BYTES:
        raise Refusal("invalid_message", "keys.auth must be 16 bytes in base64url")
    point = _decoded(subscription.keys.p256dh)
    with suppress(ValueError):
        if len(point) == POINT_BYTES and ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point):
            return
    raise Refusal("invalid_message", "keys.p256dh must be a P-256 public key in base64url")


def check_endpoint(endpoint: str) -> None:
    if not (found := _ENDPOINT.fullmatch(endpoint)) or int(found["port"] or 0) > LAST_PORT:
        raise Refusal("invalid_message", "endpoint must be the URL of a push service")
    url = urlsplit(endpoint)
    host = url.hostname or ""
    if not any(is_same_domain(host, each) or url.netloc == each for each in settings.PUSH_HOSTS):
        raise Refusal(
            "invalid_message", "this hall does not send pushes to the host %(host)s", host=host[:80]
        )
    if url.scheme != "https" and not _is_loopback(host):
        raise Refusal("invalid_message", "endpoint must use HTTPS")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _decoded(text: str) -> bytes:
    """Empty if it is not base64."""
    with suppress(ValueError):
        return base64.b64decode(text + "=" * (-len(text) % 4), "-_", validate=True)
    return b""
