"""Find the seat that a user or a playerId holds. Every function here blocks."""

from accounts.callers import refuse_banned
from accounts.models import User
from accounts.seats import HeldSeat
from intake.refusal import Refusal
from rooms import rows
from rooms.models import Room, Seat


def held_by(user: User) -> HeldSeat | None:
    found = Seat.objects.filter(user=user).values_list("room_id", "room__game_id", "player_id").first()
    return HeldSeat(*found) if found else None


def of_user(user_id: int) -> Seat | None:
    return Seat.objects.select_related("room").defer("room__snapshot").filter(user_id=user_id).first()


def opened_by(player_id: str) -> tuple[Seat, User]:
    """After a restart, every socket asks this at once."""
    for seat in rows.select(Seat, {"player_id": player_id}):
        for user in rows.select(User, {"id": seat.user_id}):
            refuse_banned(user)
            [seat.room] = rows.select(Room, {"id": seat.room_id})
            return seat, user
    raise Refusal("unauthorized", "this playerId opens no seat")


def already_seated(room_id: str) -> Refusal:
    return Refusal("already_seated", "already seated in room %(room)s", room=room_id)
