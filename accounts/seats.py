"""Ask which seat a user holds, without knowing what a room is."""

import msgspec
from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import User


class HeldSeat(msgspec.Struct, frozen=True, rename="camel"):
    """The one seat that a user holds."""

    room_id: str
    """The room that it is in."""
    game_id: str
    """The room's game."""
    player_id: str
    """A secret that opens this seat on the older protocols."""


def held_by(user: User) -> HeldSeat | None:
    seat: HeldSeat | None = import_string(settings.SEAT_FINDER)(user)
    return seat
