"""Renew a session while it is used: its cookie is all that a guest has."""

from collections.abc import Callable

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

_RENEWED_ON = "renewed_on"


class RenewalMiddleware:
    """Once a day. Django's SESSION_SAVE_EVERY_REQUEST would put a write behind every page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        session, today = request.session, timezone.now().date().isoformat()
        if session.accessed and auth.SESSION_KEY in session and session.get(_RENEWED_ON) != today:
            session[_RENEWED_ON] = today
        return response
