"""Find the seat that a user or a playerId holds. Every function here blocks."""

from typing import NamedTuple

from accounts.callers import banned
from accounts.models import User
from accounts.seats import HeldSeat
from gamehall.refusal import Refusal
from rooms.models import Seat


class Opened(NamedTuple):
    seat: str
    player_id: str
    user_id: int
    room_id: str
    game_id: str
    invite_code: str


def held_by(user: User) -> HeldSeat | None:
    found = Seat.objects.filter(user=user).values_list("room_id", "room__game_id", "player_id").first()
    return HeldSeat(*found) if found else None


def of_user(user_id: int) -> Seat | None:
    return Seat.objects.select_related("room").defer("room__snapshot").filter(user_id=user_id).first()


def opened_by(player_id: str) -> Opened:
    names = "id", "player_id", "user_id", "room_id", "room__game_id", "room__invite_code", "user__is_banned"
    seat = Seat.objects.filter(player_id=player_id, user__isnull=False).order_by()
    for *found, is_banned in seat.values_list(*names):
        if is_banned:
            raise banned()
        return Opened(*found)
    raise Refusal("unauthorized", "this playerId opens no seat")


def already_seated(room_id: str) -> Refusal:
    return Refusal("already_seated", "already seated in room %(room)s", room=room_id)
