"""Ask which seat a user holds, without knowing what a room is."""

import msgspec
from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import User


class HeldSeat(msgspec.Struct, frozen=True, rename="camel"):
    room_id: str
    game_id: str
    player_id: str


def held_by(user: User) -> HeldSeat | None:
    seat: HeldSeat | None = import_string(settings.SEAT_FINDER)(user)
    return seat
