"""The link, code and QR code that bring a friend to a room."""

from typing import NamedTuple

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.safestring import SafeString

from rooms.models import Room

# What a machine calls itself. On a friend's phone, these would mean the phone.
OWN_NAMES = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")  # noqa: S104


class Invitation(NamedTuple):
    link: str
    code: str
    qr: SafeString
    is_local: bool
    """The link works only on the server's own machine."""


def invitation_to(room: Room, request: HttpRequest) -> Invitation:
    host, port = split_domain_port(request.get_host())
    is_local = host in OWN_NAMES or host.endswith(".localhost")
    if is_local and settings.NETWORK_ADDRESS:
        host, is_local = settings.NETWORK_ADDRESS, False
    origin = settings.PUBLIC_URL or f"{request.scheme}://{host}{f':{port}' if port else ''}"
    link = origin + reverse("rooms:join", args=[room.invite_code])
    qr = segno.make_qr(link).svg_inline(omitsize=True, dark="#2e1f17", light="#fffcf4")
    return Invitation(link, room.invite_code, SafeString(qr), is_local and not settings.PUBLIC_URL)
