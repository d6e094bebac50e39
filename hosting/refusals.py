"""Answers for a request that the server cannot take: too large, too busy, or nothing can be saved."""

import sys
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.utils import translation
from django.views import defaults

from accounts import address, envelope
from club import logo
from hosting import disk
from hosting.bodies import LOGO_FORM


def too_large(scope: Mapping[str, Any]) -> HttpResponse:
    if scope["path"].startswith(LOGO_FORM):
        return HttpResponseRedirect(f"{LOGO_FORM}?{logo.REFUSED_UNREAD}", status=303)
    if _is_for_rest(scope):
        return _in_envelope(413)
    return HttpResponse(f"{envelope.refusal_for(413).message}\n", "text/plain", 413)


def busy(scope: Mapping[str, Any]) -> HttpResponse:
    with translation.override(address.language_of(scope)):
        return _in_envelope(503) if _is_for_rest(scope) else _unavailable_page("busy")


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`, which also meets what a middleware raises."""
    if isinstance(error := sys.exception(), OperationalError | InterfaceError):
        return _unavailable_page("disk" if disk.is_cause_of(error) else "database")
    return defaults.server_error(request)


def _is_for_rest(scope: Mapping[str, Any]) -> bool:
    return f"{scope['path']}/".startswith("/api/")


def _in_envelope(status: int) -> HttpResponse:
    reply = envelope.refused(envelope.refusal_for(status))
    reply["Access-Control-Allow-Origin"] = "*"
    reply["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
    return reply


def _unavailable_page(cause: str) -> HttpResponse:
    """Drawn without the request, whose user and hall would be read from the database."""
    headers = {"Retry-After": envelope.RETRY_SECONDS[503], "Cache-Control": "no-store"}
    page = render_to_string("hosting/unavailable.html", {"cause": cause})
    return HttpResponse(page, status=503, headers=headers)
