"""The pages of an open party: starting one, its door, its own page and its big screen."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe
from msgspec import Struct

from accounts.address import of_request
from club.parties import leaving, lookup, membership, record
from club.parties.models import Member, Party, Table
from gamehall import fields
from gamehall.refusal import Refusal
from rooms import catalog, offered
from rooms.listing import as_typed
from rooms.live.blocking import wait_for
from rooms.models import Room
from rooms.pages import entering
from rooms.pages.boards import board_data
from rooms.pages.invitation import invitation_to
from rooms.pages.showing import onward, own_room, own_seat, reason


class PartyForm(Struct, frozen=True, rename="camel"):
    party_name: fields.RoomName = ""
    password: fields.Password = ""
    locked: bool = False
    season: fields.Reference = ""


@never_cache
@sensitive_post_parameters("password")
def create(request: HttpRequest) -> HttpResponse:
    typed, error = request.POST.dict(), ""
    if request.method == "POST":
        try:
            form = fields.read(typed, PartyForm)
            entering.refuse_lost_password(form.locked, form.password)
            user = entering.about_to_sit(request, typed.get("name", ""))
            party = membership.open_party(
                user, of_request(request), form.party_name, form.password, season=form.season
            )
            return redirect("parties:party", party.id)
        except Refusal as refusal:
            error = reason(refusal)
    return render(request, "parties/create.html", {"form": typed, "error": error, "own": own_room(request)})


@never_cache
@sensitive_post_parameters("password")
def join(request: HttpRequest, code: str) -> HttpResponse:
    """An invitation's code is a party's or else a room's."""
    party = _open_party(code)
    if party is None:
        opens_a_room = Room.objects.open().filter(invite_code=as_typed(code).upper()).exists()
        is_over = not opens_a_room and lookup.newest(Party.objects.all(), code)
        return _over(request, code) if is_over else entering.join(request, code=code)
    if lookup.includes(party.id, request.user.pk):
        return redirect("parties:party", party.id)
    typed, error = request.POST.dict(), ""
    if request.method == "POST":
        try:
            password = fields.read(typed, PartyForm).password
            user = entering.about_to_sit(request, typed.get("name", ""))
            membership.join(user, party, of_request(request), password)
            return redirect("parties:party", party.id)
        except Refusal as refusal:
            error = reason(refusal)
    context = {
        "party": party,
        "count": party.members.current().count(),
        "own": own_room(request),
        "is_removed": party.members.filter(user=request.user.pk or 0, status=Member.Status.REMOVED).exists(),
    }
    return render(request, "parties/join.html", {**context, "form": typed, "error": error})


@never_cache
@require_safe
def show(request: HttpRequest, reference: str) -> HttpResponse:
    """Somebody whose table is still playing is sent there, unless they came from it with `?stay`."""
    party = _open_party(reference)
    if party is None:
        return _over(request, reference)
    if not lookup.includes(party.id, request.user.pk):
        return redirect("parties:join", party.invite_code)
    seat = own_seat(request)
    if (
        seat
        and "stay" not in request.GET
        and Table.objects.filter(room_id=seat.room_id, is_over=False).exists()
    ):
        return redirect("rooms:room", seat.room_id)
    return render(request, "parties/party.html", {**_context(request, party), "offers": offered.offers()})


@never_cache
@require_safe
def big_screen(request: HttpRequest, reference: str) -> HttpResponse:
    party = _open_party(reference)
    return (
        render(request, "parties/tv.html", _context(request, party)) if party else _over(request, reference)
    )


@require_POST
def leave(request: HttpRequest, party_id: str) -> HttpResponse:
    try:
        if request.user.pk:
            wait_for(leaving.leave, party_id, request.user.pk)
    except Refusal as refusal:
        if refusal.code != "not_member":
            messages.error(request, reason(refusal))
    return redirect(onward(request))


def _open_party(reference: str) -> Party | None:
    with suppress(Refusal):
        return lookup.find(reference)
    return None


def _over(request: HttpRequest, reference: str) -> HttpResponse:
    party = lookup.newest(Party.objects.all(), reference)
    return redirect("parties:record", party.id) if party else record.not_found(request)


def _context(request: HttpRequest, party: Party) -> dict[str, object]:
    return {
        "party": party,
        "room_title": party.title,
        "invitation": invitation_to(party.invite_code, request),
        "room_data": {
            "partyId": party.id,
            "isLocked": party.is_locked,
            "username": request.user.get_username(),
            "games": {each.game.id: board_data(each) for each in catalog.offers()},
        },
    }
