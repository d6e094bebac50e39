"""The record pages: leaderboards, profiles, matches, replays, and one's own data."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import msgspec
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.envelope import STATUS_OF_REFUSAL
from accounts.models import User
from gamehall import fields
from gamehall.refusal import Refusal
from matches import charts, history, personal_data, replays, scoresheet
from matches.api import Deletion
from matches.models import Career, Match
from matches.scoresheet import Scoresheet
from rooms import catalog, chat, seats
from rooms.pages.boards import board_data

_STATUS = {"match_not_found": 404, "player_not_found": 404, "replay_unavailable": 410, **STATUS_OF_REFUSAL}


class Filters(msgspec.Struct, frozen=True):
    game: fields.Reference = ""
    page: fields.Page = 1


def explains_refusals(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def page(request: HttpRequest, **arguments: str) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Refusal as refusal:
            context = {"refusal": refusal, **arguments}
            return render(request, "matches/refused.html", context, status=_STATUS.get(refusal.code, 400))

    return page


@explains_refusals
def leaderboard(request: HttpRequest) -> HttpResponse:
    filters = _filters(request)
    offer = catalog.offer_for(filters.game) or catalog.default_among(catalog.offers())
    found = history.leaderboard(offer.game.id, filters.page)
    own = Career.objects.filter(user_id=request.user.pk or 0, game_id=offer.game.id, rated__gt=0).first()
    context: dict[str, Any] = {"offers": catalog.offers(), "offer": offer, **found._asdict()}
    if own and (rank := history.rank_of(own)):
        context |= {"own": own, "own_rank": rank, "own_page": (rank - 1) // history.PAGE_SIZE + 1}
    return render(request, "matches/leaderboard.html", context)


@explains_refusals
def latest(request: HttpRequest) -> HttpResponse:
    return render(request, "matches/latest.html", _history(request, None))


@explains_refusals
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = history.find_user(fields.read_one(username, fields.Reference, "username"))
    careers = [
        {
            "career": career,
            "offer": catalog.offer_for(career.game_id),
            "rank": history.rank_of(career),
            "chart": charts.line(history.rating_trail(career)),
            "sides": [(_side_name(career.game_id, side), totals) for side, totals in career.sides.items()],
            "figures": scoresheet.figures(career.game_id, career.stats),
        }
        for career in history.careers_of(player)
    ]
    context = {"player": player, "careers": careers, **_history(request, player)}
    return render(request, "matches/profile.html", context)


def _side_name(game_id: str, side: str) -> str:
    offer = catalog.offer_for(game_id)
    return str(offer.side_names.get(side, side)) if offer else side


@explains_refusals
def match(request: HttpRequest, reference: str) -> HttpResponse:
    found = history.find_match(reference, request.user)
    return render(
        request, "matches/match.html", {"sheet": Scoresheet(found, request.user.pk), "match": found}
    )


@explains_refusals
def replay(request: HttpRequest, reference: str) -> HttpResponse:
    found = _finished(request, reference)
    context = replay_context(found, history.chat_reader(found, request.user))
    return render(request, "matches/replay.html", context)


def replay_context(match: Match, reader: chat.Reader | None) -> dict[str, Any]:
    sheet = Scoresheet(match)
    steps = replays.replay(match, reader, for_board=True)
    return {
        "sheet": sheet,
        "match": match,
        "replay": msgspec.to_builtins(steps),
        "game_data": board_data(sheet.offer),
        "has_marks": match.game_id in replays.MARKERS and not match.is_running,
    }


@explains_refusals
def replay_file(request: HttpRequest, reference: str) -> HttpResponse:
    found = _finished(request, reference)
    steps = replays.replay(found, history.chat_reader(found, request.user))
    return _download(msgspec.json.encode(steps), f"gamehall-{found.id}.json")


@never_cache
@login_required
def own_data(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    data = msgspec.json.encode(personal_data.collect(request.user))
    return _download(msgspec.json.format(data), f"gamehall-{request.user.username}.json")


@sensitive_post_parameters()
@never_cache
@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user, error = request.user, None
    assert isinstance(user, User)
    if request.method == "POST":
        try:
            personal_data.delete_account(request, user, fields.read(request.POST.dict(), Deletion).password)
        except Refusal as refusal:
            error = capfirst(refusal.text)
        else:
            del request.user  # nobody is left for the sign-out's receivers to act on
            auth.logout(request)
            messages.success(request, gettext("Your account is deleted."))
            return redirect("/")
    context = {"error": error, "is_seated": seats.held_by(user) is not None}
    return render(request, "matches/delete_account.html", context)


def _filters(request: HttpRequest) -> Filters:
    return fields.read(request.GET.dict(), Filters)


def _history(request: HttpRequest, player: User | None) -> dict[str, Any]:
    filters = _filters(request)
    found = history.page_of_matches(request.user, player, filters.game, filters.page)
    return {
        "sheets": [Scoresheet(each, player.pk if player else None) for each in found.items],
        "page": found.page,
        "page_count": found.page_count,
        "offers": catalog.offers(),
        "game": catalog.canonical_id(filters.game),
    }


def _finished(request: HttpRequest, reference: str) -> Match:
    found = history.find_match(reference, request.user)
    replays.refuse_running(found)
    return found


def _download(content: bytes, filename: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(
        content, content_type="application/json", headers={"Content-Disposition": disposition}
    )
