"""The forms that end in a seat: open a room, play against bots, and join by code or link."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from msgspec import Struct

from accounts.actions import ensure_player
from accounts.address import of_request
from accounts.models import User
from gamehall import fields
from gamehall.offer import Offer
from gamehall.refusal import Refusal
from rooms import actions, listing, offered, party_members
from rooms.live.blocking import wait_for
from rooms.models import Room
from rooms.pages import lobby, options
from rooms.pages.showing import ShownRoom, own_room, own_seat, reason, was_kicked, with_room
from rooms.rules import results


class RoomForm(Struct, frozen=True, rename="camel"):
    room_name: fields.RoomName = ""
    password: fields.Password = ""
    locked: bool = False
    """Ticked when a form that had a password comes back refused, since no page holds a password."""
    min_players: int | None = None
    max_players: int | None = None


@never_cache
@sensitive_post_parameters("password")
def create(request: HttpRequest, slug: str) -> HttpResponse:
    offer, typed, error, field = offer_or_404(slug), request.POST.dict(), "", ""
    if request.method == "POST":
        try:
            form = fields.read(typed, RoomForm)
            refuse_lost_password(form.locked, form.password)
            new = actions.NewRoom(
                offer.game.id, form.room_name, form.password, form.min_players, form.max_players, typed
            )
            user = about_to_sit(request, typed.get("name", ""))
            return _to_table(wait_for(actions.create_room, user, new, of_request(request)))
        except Refusal as refusal:
            error, field = options.with_label(offer, reason(refusal))
    context = {
        "offer": offer,
        "form": typed,
        "error": error,
        "refused_field": field,
        "own": own_room(request),
    }
    return render(request, "rooms/create.html", context)


@never_cache
def rating_note(request: HttpRequest, slug: str) -> HttpResponse:
    """A sentence for a form whose options would make its games unrated, or else nothing."""
    game, note = offer_or_404(slug).game, ""
    with suppress(Refusal):  # the form says what is wrong when it is sent
        asked = fields.read(request.GET.dict(), RoomForm)
        if not results.options_are_rated(
            game, game.configure(request.GET.dict(), None, asked.max_players)[1]
        ):
            note = _("With these options, games are not rated.")
    return HttpResponse(note, "text/plain; charset=utf-8")


@never_cache
def play_against_bots(request: HttpRequest, slug: str) -> HttpResponse:
    offer = offer_or_404(slug)
    if request.method != "POST":
        return redirect("rooms:lobby")
    try:
        # Bots do not mind who they play, so a visitor need not even give a name.
        user = about_to_sit(request, fields.tidy(request.POST.get("name", "")) or _("Guest"))
        return _to_table(
            wait_for(actions.play_against_bots, user, offer.game.id, request.POST.dict(), of_request(request))
        )
    except Refusal as refusal:
        return lobby.page(request, error=reason(refusal))


@never_cache
def find(request: HttpRequest) -> HttpResponse:
    """Look a typed code up. A whole invitation link pasted in its place works too."""
    typed = request.GET.get("code", "")
    key = listing.as_typed(typed.partition("?")[0].strip("/ ").rpartition("/")[2])
    try:
        code = listing.find_room(key).invite_code
    except Refusal:
        if not party_members.has_invite_code(code := key.upper()):
            return lobby.page(request, code=typed, code_error=_("No open table has this code."))
    return redirect("rooms:join", code)


@never_cache
@sensitive_post_parameters("password")
@with_room
def join(request: HttpRequest, room: Room) -> HttpResponse:
    own, typed, error = own_room(request), request.POST.dict(), ""
    if own and own.room.id == room.id:
        return redirect("rooms:room", room.id)
    if request.method == "POST":
        try:
            password = fields.read_one(typed.get("password", ""), fields.Password, "password")
            user = about_to_sit(request, typed.get("name", ""))
            return _to_table(wait_for(actions.join_room, user, room.id, password, of_request(request)))
        except Refusal as refusal:
            error = reason(refusal)
    context = {"shown": ShownRoom(room), "room": room, "form": typed, "error": error, "own": own}
    return render(request, "rooms/join.html", {**context, "was_kicked": was_kicked(request, room)})


def refuse_lost_password(is_locked: bool, password: str) -> None:
    if is_locked and not password:
        raise Refusal("invalid_message", "type the password again, or untick the lock")


def about_to_sit(request: HttpRequest, name: str) -> User:
    """Who is about to sit down. A table where their game is over, and nobody is left waiting, is given up."""
    user = ensure_player(request, name)
    seat = own_seat(request)
    if seat and seat.room.state == Room.State.ENDED:
        is_alone = seat.room.seats.exclude(user=None).count() == 1
        if is_alone or seat.room.party:
            wait_for(actions.leave_room, user, seat.room_id)
    return user


def offer_or_404(slug: str) -> Offer:
    for offer in offered.offers():
        if offer.slug == slug:
            return offer
    raise Http404


def _to_table(seating: actions.Seating) -> HttpResponse:
    return redirect("rooms:room", seating.table.id)
