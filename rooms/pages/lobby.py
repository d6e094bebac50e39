"""The lobby: the games on offer, the open rooms, and the way back to one's own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec import Struct

from accounts.actions import ensure_player
from gamehall import fields
from gamehall.refusal import Refusal
from rooms import catalog, listing, offered
from rooms.pages.options import BOT_LEVEL, options_of
from rooms.pages.showing import ShownRoom, own_room, reason


class Filter(Struct, frozen=True):
    game: fields.Reference = ""
    page: fields.Page = 1


@never_cache
def show(request: HttpRequest) -> HttpResponse:
    """A visitor may also post just their name here, to become a guest."""
    if request.method != "POST":
        return page(request)
    try:
        ensure_player(request, request.POST.get("name", ""))
    except Refusal as refusal:
        return page(request, error=reason(refusal))
    return redirect("rooms:lobby")


@never_cache
@require_safe
def changes(request: HttpRequest) -> HttpResponse:
    """The parts of the lobby that change while it is open."""
    return render(request, "rooms/lobby_changes.html", _rooms(request))


def page(request: HttpRequest, **refused: str) -> HttpResponse:
    """The whole lobby, with what a refused form should say again."""
    has_levels = any(option.name == "botLevel" for offer in offered.offers() for option in options_of(offer))
    context = {**_rooms(request), "bot_level": has_levels and BOT_LEVEL, "form": request.POST, **refused}
    return render(request, "rooms/lobby.html", context)


def _rooms(request: HttpRequest) -> dict[str, object]:
    try:
        asked = fields.read(request.GET.dict(), Filter)
    except Refusal:
        asked = Filter()
    found = listing.page_of_rooms(asked.game, asked.page)
    if found.page > found.page_count:  # rooms close while their page is being read
        found = listing.page_of_rooms(asked.game, found.page_count)
    return {
        "offers": offered.offers(),
        "game": catalog.canonical_id(asked.game),
        "rooms": [ShownRoom(room) for room in found.rooms],
        "page": found.page,
        "page_count": found.page_count,
        "own": own_room(request),
    }
