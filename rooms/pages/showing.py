"""Rooms, seats and refusals as pages show them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.models import User
from gamehall.offer import Offer
from gamehall.refusal import Refusal
from rooms import catalog, journal, listing
from rooms.models import Room, Seat
from rooms.rules.policy import policy_of


@dataclass(frozen=True)
class ShownRoom:
    room: Room

    @property
    def offer(self) -> Offer | None:
        return catalog.offer_for(self.room.game_id)

    @property
    def title(self) -> str:
        """A room that was given no name has that of whoever hosts it now."""
        room = self.room
        if room.is_unnamed or room.name == room.host_name:
            return _("%(name)s's table") % {"name": room.host_name}
        return room.shown_name

    @property
    def game_title(self) -> str:
        return str(self.offer.title) if self.offer else self.room.game_id

    @property
    def is_playing(self) -> bool:
        return self.room.state == Room.State.PLAYING

    @property
    def leaving_loses(self) -> bool:
        """Not while its game is missing."""
        return self.is_playing and self.offer is not None

    @property
    def closes_with_host(self) -> bool:
        return policy_of(catalog.game_for(self.room.game_id)).closes_with_host and self.room.headcount > 1

    @property
    def can_be_joined(self) -> bool:
        return not (self.is_playing or self.room.party) and self.room.headcount < self.room.max_players


def own_seat(request: HttpRequest) -> Seat | None:
    seats = Seat.objects.select_related("room").defer("room__snapshot")
    return seats.filter(user=request.user).first() if isinstance(request.user, User) else None


def own_room(request: HttpRequest) -> ShownRoom | None:
    return ShownRoom(seat.room) if (seat := own_seat(request)) else None


def was_kicked(request: HttpRequest, room: Room) -> bool:
    if not request.user.is_authenticated:
        return False
    return any(request.user.pk in table.kicked for table in journal.load(Room.objects.filter(id=room.id)))


def onward(request: HttpRequest) -> str:
    """Where a form's `next` leads, if that is a page of ours, and otherwise the lobby."""
    path = request.POST.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None) else "/"


def reason(refusal: Refusal) -> str:
    if refusal.code == "already_seated":  # its own text names the room by id, which tells a person nothing
        return _("You already have a seat at another table. Leave that one first.")
    return capfirst(refusal.text)


def with_room(view: Callable[[HttpRequest, Room], HttpResponse]) -> Callable[..., HttpResponse]:
    """Give a view the open room that its address names, by id or by invite code."""

    @wraps(view)
    def found(request: HttpRequest, room_id: str = "", code: str = "") -> HttpResponse:
        try:
            room = listing.find_room(room_id or code)
        except Refusal:
            return render(
                request, "rooms/closed.html", {"match_id": _last_match(request, room_id)}, status=404
            )
        return view(request, room)

    return found


def _last_match(request: HttpRequest, room_id: str) -> str | None:
    """The match that a closed room ended on, for a player who comes back to see how it went."""
    for table in journal.load(Room.objects.filter(id=listing.as_typed(room_id))):
        if table.match and request.user.pk in {seat.user_id for seat in table.match.players} - {None}:
            return table.match.id
    return None
