"""A season's own page, and the buttons on it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.actions import ensure_player
from accounts.address import of_request
from club.parties import lookup as party_lookup
from club.parties import membership
from club.seasons import door, exports, following, lookup, organising, record, requests, showing
from club.seasons.models import Evening, Season
from gamehall import fields
from gamehall.refusal import Refusal
from rooms.pages import entering
from rooms.pages.invitation import link_to
from rooms.pages.showing import reason

ROWS_A_PAGE = 200


@door.with_season
def show(request: HttpRequest, season: Season) -> HttpResponse:
    error = ""
    if request.method == "POST":
        try:
            return _BUTTONS.get(request.POST.get("action", ""), _nothing)(request, season)
        except Refusal as refusal:
            error = reason(refusal)
    return render(request, "seasons/season.html", {**_context(request, season), "error": error})


@door.with_season
def open_party(request: HttpRequest, season: Season) -> HttpResponse:
    """The id of the running evening's party, or nothing. A page that waits for the evening asks for it."""
    running = _running(season)
    return HttpResponse(running.party_id if running else "", content_type="text/plain")


def _context(request: HttpRequest, season: Season) -> dict[str, object]:
    read, user, running = record.read(season), request.user, _running(season)
    own = lookup.player(user, season)
    page = Paginator(read.table, ROWS_A_PAGE).get_page(request.GET.get("page"))
    party = running.party if running else None
    winners = [read.names[row.player] for row in read.table if row.rank == 1 and row.total]
    is_organiser = lookup.is_organiser(user, season) and not season.closed_at
    calendar = exports.calendar_link(request, season)
    return {
        "season": season,
        "is_organiser": is_organiser,
        "follows": bool(own and own.follows),
        "party": party,
        "count": party.members.current().count() if party else 0,
        "is_member": party and party_lookup.includes(party.id, user.pk),
        "needs_password": not _is_let_in(request, season),
        "coming": showing.coming(read.evenings),
        "is_tonight": is_organiser and organising.planned_for_now(season) is not None,
        "past": showing.past(read),
        "columns": read.counted[::-1],
        "rows": showing.rows(read, list(page), user.pk),
        "chart": showing.chart(read, user.pk),
        "winners": winners if season.closed_at else [],
        "page": page.number,
        "page_count": page.paginator.num_pages,
        "invitation": link_to(season.get_absolute_url(), request),
        "calendar": calendar,
        "subscription": f"webcal:{calendar.partition(':')[2]}",
        "form": request.POST.dict(),
    }


def _running(season: Season) -> Evening | None:
    return season.evenings.running().select_related("party").order_by("-party__created_at").first()


def _is_let_in(request: HttpRequest, season: Season) -> bool:
    """Whether they may join an evening without typing the password."""
    if (
        not season.is_locked
        or lookup.is_organiser(request.user, season)
        or door.has_unlocked(request, season)
    ):
        return True
    return season.players.filter(user=request.user.pk or 0, knows_password=True).exists()


def _join(request: HttpRequest, season: Season) -> HttpResponse:
    running = _running(season)
    if running is None or running.party is None:
        raise Refusal("party_not_found", "there is no such party, or it is over")
    user = entering.about_to_sit(request, request.POST.get("name", ""))
    if not _is_let_in(request, season):
        password = fields.read(request.POST.dict(), requests.SeasonPassword).password
        following.unlock(user, season, password, of_request(request))
    membership.join(user, running.party, of_request(request), is_let_in=True)
    return redirect("parties:party", running.party_id)


def _open(request: HttpRequest, season: Season) -> HttpResponse:
    if _running(season):  # it was opened from another page
        return _join(request, season)
    party = membership.open_party(entering.about_to_sit(request, ""), of_request(request), season=season.id)
    return redirect("parties:party", party.id)


def _follow(request: HttpRequest, season: Season) -> HttpResponse:
    on = fields.read(request.POST.dict(), requests.Following).on
    following.follow(ensure_player(request, request.POST.get("name", "")), season, on)
    if on:
        messages.success(request, gettext("You will be reminded half an hour before each evening."))
    return redirect(season)


def _nothing(request: HttpRequest, season: Season) -> HttpResponse:
    """The password was sent from a door that another tab has opened since."""
    return redirect(season)


_BUTTONS = {"join": _join, "open": _open, "follow": _follow}
