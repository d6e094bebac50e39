"""The organiser's forms: opening a season, planning its evenings, and changing either."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.address import of_request
from accounts.models import User
from club.seasons import door, lookup, organising, requests, times
from club.seasons.models import Season
from gamehall import fields
from gamehall.refusal import Refusal
from rooms.pages import entering
from rooms.pages.showing import reason

_ACTIONS: dict[str, tuple[Callable[[User, str, Any], None], Any]] = {
    "plan": (organising.plan, requests.NewEvenings),
    "move": (organising.move, requests.MovedEvening),
    "cancel": (organising.cancel, requests.ChosenEvening),
    "count": (organising.count, requests.CountedEvening),
    "configure": (organising.change, requests.SeasonChange),
    "transfer": (organising.transfer, requests.Successor),
    "close": (lambda user, season, _: organising.close(user, season), fields.Wire),
}
"""By the name that a form's button sends: what to do, and the fields that it takes."""


@never_cache
@sensitive_post_parameters("password")
def create(request: HttpRequest) -> HttpResponse:
    typed, error, user = request.POST.dict(), "", request.user
    if not isinstance(user, User) or user.is_guest:
        return render(request, "seasons/needs_account.html")
    if request.method == "POST":
        try:
            new = fields.read(typed, requests.NewSeason)
            entering.refuse_lost_password("locked" in typed, new.password)
            return redirect(organising.open_season(user, of_request(request), new))
        except Refusal as refusal:
            error = reason(refusal)
    return render(request, "seasons/create.html", {"form": typed, "error": error})


@door.with_season
def plan(request: HttpRequest, season: Season) -> HttpResponse:
    latest = season.evenings.exclude(time_zone="").order_by("-starts_at").first()
    form = {"timeZone": latest.time_zone if latest else "", "weeks": 1}
    return _form(request, season, "seasons/plan.html", form, zones=times.zone_names())


@door.with_season
def evening(request: HttpRequest, season: Season, evening_id: str) -> HttpResponse:
    found = season.evenings.filter(pk=evening_id).first()
    if found is None:
        return redirect(season)
    form = {"startsAt": f"{found.local_start:%Y-%m-%dT%H:%M}", "timeZone": found.time_zone}
    return _form(request, season, "seasons/evening.html", form, evening=found, zones=times.zone_names())


@door.with_season
def organise(request: HttpRequest, season: Season) -> HttpResponse:
    form = {"seasonName": season.name, "bestOf": season.best_of}
    successors = organising.successors(season).order_by("name")
    return _form(request, season, "seasons/organise.html", form, successors=successors)


def _form(
    request: HttpRequest, season: Season, template: str, form: dict[str, Any], **more: object
) -> HttpResponse:
    user, error = request.user, ""
    if not isinstance(user, User):
        return redirect_to_login(request.get_full_path())
    try:
        lookup.require_organiser(user, season)
    except Refusal as refusal:
        messages.error(request, reason(refusal))
        return redirect(season)
    if request.method == "POST":
        typed = request.POST.dict()
        try:
            act, shape = _ACTIONS[fields.choose(typed.get("action"), list(_ACTIONS), "action")]
            act(user, season.id, fields.read(typed, shape))
            return redirect(season)
        except Refusal as refusal:
            form, error = form | typed, reason(refusal)
    return render(request, template, {"season": season, "form": form, "error": error, **more})
