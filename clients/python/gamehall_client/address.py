"""A server's address, as people type it: with or without its scheme or a trailing slash."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

LOCAL_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")


def read_address(typed: str) -> str:
    """With no scheme, only a server on this machine or network gets plain HTTP, which exposes the token."""
    scheme, _, rest = typed.strip().rpartition("://")
    scheme = scheme.lower().replace("ws", "http") or ("http" if _is_local(rest) else "https")
    return f"{scheme}://{rest.rstrip('/')}"


def _is_local(address: str) -> bool:
    try:
        host = urlsplit(f"//{address}").hostname or ""
    except ValueError:
        return False
    with suppress(ValueError):
        return ip_address(host).is_private
    return "." not in host or host.endswith(LOCAL_DOMAINS)
