"""Put every page and REST route behind `accounts.access`, except the few needed to sign in."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts import access, callers, envelope, sanctions
from accounts.admin import search
from accounts.models import User
from gamehall.refusal import Refusal

OPEN_TO_ALL = frozenset({
    "accounts:login", "accounts:logout", "accounts:register", "accounts:reset", "admin:login",
    "api-login", "api-logout", "api-register", "club:first_admin",
    # What those pages are drawn with.
    "club:icon", "club:logo", "club:manifest", "javascript-catalog", "set_language",
    "seasons:calendar",  # it admits callers itself, since a calendar app has only a key
})  # fmt: skip
OPEN_TO_THE_BANNED = frozenset({"matches:own_data", "api-own-data"})


class AccessMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        assert request.resolver_match is not None
        if (name := request.resolver_match.view_name) in OPEN_TO_ALL:
            return None
        if request.path_info.startswith("/api/"):
            return _guard_route(request, name)
        return _guard_page(request, name) or search.refuse_too_long(request)


def _guard_page(request: HttpRequest, name: str) -> HttpResponse | None:
    user = request.user if isinstance(request.user, User) else None
    if user and user.is_banned:
        if name in OPEN_TO_THE_BANNED:
            return None
        return render(request, "club/banned.html", {"ban": sanctions.ban_of(user)}, status=403)
    try:
        access.admit(user)
    except Refusal:
        return redirect_to_login(request.get_full_path())
    return None


def _guard_route(request: HttpRequest, name: str) -> HttpResponse | None:
    if access.takes_guests():  # nobody is turned away, so the route alone looks the caller up
        return None
    try:
        secret = callers.bearer(request.headers.get("Authorization", ""))
        caller = callers.by_session(request) if secret is None else callers.by_token(secret)
        access.admit(caller.user if caller else None)
    except Refusal as refusal:
        if not (refusal.code == "banned" and name in OPEN_TO_THE_BANNED):
            return envelope.refused(refusal)
    return None
