"""Find the seat that a user or a playerId holds. Every function here blocks."""

from typing import NamedTuple

from accounts.callers import banned
from accounts.models import User
from accounts.seats import HeldSeat
from gamehall.refusal import Refusal
from rooms import listing, statements

# After a restart every socket asks at once, and compiling its queries would double its cost.
_TAKEN = """
    SELECT seat.id, player_id, user_id, seat.username, room_id, game_id, invite_code, party, state, is_banned
    FROM rooms_seat seat
    JOIN rooms_room room ON room.id = room_id JOIN accounts_user account ON account.id = user_id
"""


class Taken(NamedTuple):
    """A person's seat, and the room that it is in."""

    id: str
    player_id: str
    user_id: int
    username: str
    room_id: str
    game_id: str
    invite_code: str
    party: str
    room_state: int
    is_banned: bool

    def is_in(self, room: str) -> bool:
        """Whether this is its room's id or invite code."""
        return listing.refers_to(room, self.room_id, self.invite_code)


def of_user(user_id: int) -> Taken | None:
    return _find("user_id", user_id)


def held_by(user: User) -> HeldSeat | None:
    return HeldSeat(seat.room_id, seat.game_id, seat.player_id) if (seat := of_user(user.pk)) else None


def opened_by(player_id: str) -> Taken:
    if (seat := _find("player_id", player_id)) is None:
        raise Refusal("unauthorized", "this playerId opens no seat")
    if seat.is_banned:
        raise banned()
    return seat


def already_seated(room_id: str) -> Refusal:
    return Refusal("already_seated", "already seated in room %(room)s", room=room_id)


def _find(column: str, value: object) -> Taken | None:
    rows = statements.fetch(f"{_TAKEN} WHERE {column} = %s", [value])
    return Taken(*rows[0]) if rows else None
