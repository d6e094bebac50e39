"""Where a request comes from: the address that limits count, and whether the page is one of ours."""

import re
from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation

UNKNOWN = "0.0.0.0"  # noqa: S104 (what a peer on a Unix socket counts as; nothing listens on it)


def of_request(request: HttpRequest) -> str:
    return _client(request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", ""))


def of_scope(scope: Mapping[str, Any]) -> str:
    peer = scope.get("client")
    return _client(peer[0] if peer else "", header(scope, "x-forwarded-for"))


def header(scope: Mapping[str, Any], name: str) -> str:
    """An ASGI scope's header, by its lower-case name, with repeats joined as HTTP joins them."""
    values = [value.decode("latin-1") for key, value in scope.get("headers", ()) if key == name.encode()]
    return ("; " if name == "cookie" else ",").join(values)


def comes_from_proxy(scope: Mapping[str, Any]) -> bool:
    if not settings.TRUSTED_PROXIES or not (peer := scope.get("client")):
        return False
    return (address := _parse(peer[0])) is not None and _is_proxy(address)


def is_own_origin(origin: str, host: str) -> bool:
    """Whether a page at ``origin`` is this site's. Another port of the same machine is not."""
    scheme, _, place = origin.lower().partition("://")
    public_scheme, _, public_rest = (settings.PUBLIC_URL or "").lower().partition("://")
    if place and place == public_rest.partition("/")[0]:
        return scheme == public_scheme
    return scheme in ("http", "https") and place == host.lower()


def language_of(scope: Mapping[str, Any]) -> str:
    """The client's language, for a connection that no middleware of Django's has seen."""
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = header(scope, "accept-language")
    request.COOKIES = parse_cookie(header(scope, "cookie"))
    return translation.get_language_from_request(request)


def _client(peer: str, forwarded: str) -> str:
    address = _parse(peer)
    # Only the right-hand end of the header was written by our proxies; the rest is the client's word.
    for hop in reversed(forwarded.split(",")):
        if address is None or not _is_proxy(address) or (earlier := _parse(_without_port(hop))) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):  # one household owns a whole /64
        return str(IPv6Address(int(address) >> 64 << 64))
    return str(address or UNKNOWN)


def _is_proxy(address: IPv4Address | IPv6Address) -> bool:
    return any(address in ip_network(proxy, strict=False) for proxy in settings.TRUSTED_PROXIES)


def _without_port(hop: str) -> str:
    """Some proxies write `203.0.113.7:51234` or `[2001:db8::7]:51234`."""
    parts = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", hop.strip())
    return parts[1] or parts[2] if parts else hop


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
