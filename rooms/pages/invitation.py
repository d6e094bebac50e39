"""The link, code and QR code that bring a friend to a room or a party."""

from typing import NamedTuple

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

from accounts import links


class Invitation(NamedTuple):
    link: str
    code: str
    qr: SafeString
    is_local: bool
    """The link works only on the server's own machine."""


def invitation_to(code: str, request: HttpRequest) -> Invitation:
    return link_to(reverse("rooms:join", args=[code]), request, code)


def link_to(path: str, request: HttpRequest, code: str = "") -> Invitation:
    link = links.origin(request) + path
    qr = segno.make_qr(link).svg_inline(omitsize=True, dark="#2e1f17", light="#fffcf4")
    return Invitation(link, code, SafeString(qr), links.is_local(link) and not settings.PUBLIC_URL)
