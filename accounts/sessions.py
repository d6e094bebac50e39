"""Renew a session while it is used: its cookie is all that a guest has."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

_RENEWED_ON = "renewed_on"


class RenewalMiddleware(MiddlewareMixin):
    """Once a day. Django's SESSION_SAVE_EVERY_REQUEST would put a write behind every page."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session, today = request.session, timezone.now().date().isoformat()
        if session.accessed and auth.SESSION_KEY in session and session.get(_RENEWED_ON) != today:
            session[_RENEWED_ON] = today
        return response
