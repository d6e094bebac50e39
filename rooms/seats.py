"""Find the seat that a user or a playerId holds. Every function here blocks."""

from django.db.models import QuerySet

from accounts.callers import refuse_banned
from accounts.models import User
from accounts.seats import HeldSeat
from intake.refusal import Refusal
from rooms.models import Seat


def held_by(user: User) -> HeldSeat | None:
    found = Seat.objects.filter(user=user).values_list("room_id", "room__game_id", "player_id").first()
    return HeldSeat(*found) if found else None


def of_user(user_id: int) -> Seat | None:
    return _with_rooms().filter(user_id=user_id).first()


def opened_by(player_id: str) -> tuple[Seat, User]:
    seat = _with_rooms().select_related("user").filter(player_id=player_id).first()
    if seat is None or seat.user is None:
        raise Refusal("unauthorized", "this playerId opens no seat")
    refuse_banned(seat.user)
    return seat, seat.user


def already_seated(room_id: str) -> Refusal:
    return Refusal("already_seated", "already seated in room %(room)s", room=room_id)


def _with_rooms() -> QuerySet[Seat]:
    return Seat.objects.select_related("room").defer("room__snapshot")
