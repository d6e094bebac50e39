"""The address of this hall as somebody else must type it, for links that are sent to them."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

_ADDRESS_FILE = "address"
_DEFAULT_ADDRESS = "http://127.0.0.1:8000"
# What a machine calls itself. On a friend's phone, these would mean the phone.
_LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1", "0.0.0.0")  # noqa: S104


def origin(request: HttpRequest) -> str:
    host, port = split_domain_port(request.get_host())
    if settings.NETWORK_ADDRESS and is_local(f"//{host}"):
        host = settings.NETWORK_ADDRESS
    return settings.PUBLIC_URL or f"{request.scheme}://{host}{f':{port}' if port else ''}"


def is_local(link: str) -> bool:
    """Whether the link works only on the server's own machine."""
    host = urlsplit(link).hostname or ""
    return host in _LOCAL_HOSTS or host.endswith(".localhost")


def remember(address: str) -> None:
    """A command has no request to learn the address from, so `serve` leaves it in the data directory."""
    with suppress(OSError):  # a full disk must not keep the server from starting
        (settings.DATA_DIR / _ADDRESS_FILE).write_text(address.rstrip("/"), encoding="utf-8")


def remembered() -> str:
    kept = settings.DATA_DIR / _ADDRESS_FILE
    return settings.PUBLIC_URL or (kept.exists() and kept.read_text(encoding="utf-8")) or _DEFAULT_ADDRESS
