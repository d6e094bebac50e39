"""Who may open a season's pages. A visitor with no account is remembered in their session."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.address import of_request
from accounts.models import User
from club.seasons import following, lookup, requests
from club.seasons.models import Season
from gamehall import fields
from gamehall.refusal import Refusal
from rooms.pages.showing import reason

_UNLOCKED = "unlocked_seasons"
MOST_REMEMBERED = 20


def with_season(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Give a view the season that its address names, or else ask for the season's password."""

    @never_cache
    @sensitive_post_parameters("password")
    @wraps(view)
    def found(request: HttpRequest, reference: str, **more: Any) -> HttpResponse:
        try:
            season = lookup.find(reference)
        except Refusal:
            return render(request, "seasons/missing.html", status=404)
        return view(request, season, **more) if may_enter(request, season) else _ask(request, season)

    return found


def may_enter(request: HttpRequest, season: Season) -> bool:
    return has_unlocked(request, season) or lookup.may_see(request.user, season)


def has_unlocked(request: HttpRequest, season: Season) -> bool:
    """Whether this browser gave the password before it had a user. A user takes that over from here."""
    unlocked = request.session.get(_UNLOCKED, [])
    if _mark(season) not in unlocked:
        return False
    if isinstance(request.user, User):
        following.admit(request.user, season)
        request.session[_UNLOCKED] = [each for each in unlocked if each != _mark(season)]
    return True


def _ask(request: HttpRequest, season: Season) -> HttpResponse:
    error = ""
    if request.method == "POST":
        try:
            password = fields.read(request.POST.dict(), requests.SeasonPassword).password
            following.unlock(request.user, season, password, of_request(request))
        except Refusal as refusal:
            error = reason(refusal)
        else:
            request.session[_UNLOCKED] = [_mark(season), *request.session.get(_UNLOCKED, [])][
                :MOST_REMEMBERED
            ]
            return redirect(season)
    return render(request, "seasons/locked.html", {"error": error}, status=403)


def _mark(season: Season) -> str:
    """It changes with the password."""
    return salted_hmac(__name__, season.id + season.password_hash, algorithm="sha256").hexdigest()[:32]
