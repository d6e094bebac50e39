"""A room's own page, for a player or a watcher, and the way out of it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.actions import ensure_player
from accounts.models import User
from gamehall.refusal import Refusal
from rooms import actions, party_members
from rooms.live.blocking import wait_for
from rooms.models import Room, Seat
from rooms.pages.boards import board_data
from rooms.pages.invitation import invitation_to
from rooms.pages.options import options_data
from rooms.pages.showing import ShownRoom, onward, own_seat, reason, was_kicked, with_room


@never_cache
@require_safe
@with_room
def play(request: HttpRequest, room: Room) -> HttpResponse:
    seat = own_seat(request)
    if seat is None or seat.room_id != room.id:
        return redirect("rooms:watch", room.id) if room.party else redirect("rooms:join", room.invite_code)
    return _table(request, room, seat)


@never_cache
@with_room
def watch(request: HttpRequest, room: Room) -> HttpResponse:
    """A visitor who wants to chat, or the next free seat, posts their name and comes back as a guest."""
    if request.method == "POST":
        try:
            ensure_player(request, request.POST.get("name", ""))
            return redirect(request.path if "only_chat" in request.POST else f"{request.path}?sit")
        except Refusal as refusal:
            messages.error(request, reason(refusal))
    seat = own_seat(request)
    if (seat and seat.room_id == room.id) or ShownRoom(room).offer is None:
        return redirect("rooms:room", room.id)
    if room.is_locked and not room.party and was_kicked(request, room):
        return redirect("rooms:join", room.invite_code)
    return _table(request, room, None)


@never_cache
@require_safe
@with_room
def title(request: HttpRequest, room: Room) -> HttpResponse:
    return HttpResponse(ShownRoom(room).title, "text/plain; charset=utf-8")


@require_POST
def leave(request: HttpRequest, room_id: str) -> HttpResponse:
    try:
        if isinstance(request.user, User):
            wait_for(actions.leave_room, request.user, room_id)
    except Refusal as refusal:
        if refusal.code not in ("not_member", "room_not_found"):
            messages.error(request, reason(refusal))
    return redirect(onward(request))


def _table(request: HttpRequest, room: Room, seat: Seat | None) -> HttpResponse:
    shown = ShownRoom(room)
    user = request.user if isinstance(request.user, User) else None
    context = {
        "room_title": shown.title,
        "game_title": shown.game_title,
        "offer": shown.offer,
        "room": room,
        "party_id": room.party,
        "invitation": invitation_to(party_members.invite_code(room.party) or room.invite_code, request),
        "game_data": board_data(shown.offer, room.game_id),
        "option_data": options_data(shown.offer),
        "room_data": {
            "roomId": room.id,
            "gameId": room.game_id,
            "isLocked": room.is_locked,
            "slug": shown.offer and shown.offer.slug,
            "watching": seat is None,
            "leavingLoses": seat is not None and shown.leaving_loses,
            "leavingCloses": seat is not None
            and shown.closes_with_host
            and seat.username == room.host_username,
            "playerId": seat and seat.player_id,
            "username": user and user.username,
            "name": user and user.name,
        },
    }
    return render(request, "rooms/table.html", context)
