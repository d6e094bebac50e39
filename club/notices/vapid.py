"""The hall's VAPID key (RFC 8292), by which a push service knows that a push is ours."""

import base64
import time
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

from club.notices.models import PushKey

SIGNATURE_SECONDS = 12 * 60 * 60
# Apple's service refuses a contact that could not exist on the internet, such as one at localhost.
_NO_CONTACT = "mailto:gamehall@example.org"


def key() -> Any:
    """Made on first use. Two workers that race to make it both get the stored one. It blocks."""
    from py_vapid import Vapid  # noqa: PLC0415 (slow to import)

    def new_pem() -> str:
        (made := Vapid()).generate_keys()
        return str(made.private_pem().decode())

    return Vapid.from_pem(PushKey.objects.get_or_create(pk=1, defaults={"pem": new_pem})[0].pem.encode())


def public_key() -> str:
    """As a browser takes it for `applicationServerKey`. It blocks."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat  # noqa: PLC0415

    point = key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def authorization(endpoint: str) -> dict[str, str]:
    """The header that signs a push to this endpoint. It blocks."""
    service, hall = urlsplit(endpoint), urlsplit(settings.PUBLIC_URL or "")
    is_public = hall.scheme == "https" and "." in (hall.hostname or "")
    claims = {
        "aud": f"{service.scheme}://{service.netloc}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
        "sub": f"https://{hall.hostname}" if is_public else _NO_CONTACT,
    }
    return dict(key().sign(claims))
