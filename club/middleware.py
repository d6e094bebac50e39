"""Put every page and REST route behind `accounts.access`, but for the few that lead in."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts import access, callers
from accounts.models import User
from gamehall.refusal import Refusal
from intake import envelope

OPEN_TO_ALL = frozenset({
    "accounts:login", "accounts:logout", "accounts:register", "accounts:reset", "admin:login",
    "api-login", "api-logout", "api-register", "club:first_admin",
    # What those pages are drawn with.
    "club:logo", "javascript-catalog", "set_language",
})  # fmt: skip


class AccessMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        assert request.resolver_match is not None
        if access.takes_guests() or request.resolver_match.view_name in OPEN_TO_ALL:
            return None
        if not request.path_info.startswith("/api/"):
            return _guard_page(request)
        try:
            access.admit(_rest_caller(request))
        except Refusal as refusal:
            return envelope.refused(refusal)
        return None


def _guard_page(request: HttpRequest) -> HttpResponse | None:
    user = request.user if isinstance(request.user, User) else None
    try:
        access.admit(user)
    except Refusal:
        return redirect_to_login(request.get_full_path())
    if user and user.is_banned and access.is_members_only():
        return render(request, "club/banned.html", status=403)
    return None


def _rest_caller(request: HttpRequest) -> User | None:
    secret = callers.bearer(request.headers.get("Authorization", ""))
    caller = callers.by_session(request) if secret is None else callers.by_token(secret)
    return caller.user if caller else None
