"""Load open rooms in order to run them, and set aside those that cannot be read. Everything here blocks."""

import logging

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from gamehall.table import AnyTable
from rooms import catalog, hooks, journal
from rooms.models import Room, Seat

logger = logging.getLogger(__name__)

REASON_LENGTH = 200


def recover(rooms: QuerySet[Room]) -> list[AnyTable]:
    return journal.load(rooms.filter(closed_at=None), _set_aside)


def _set_aside(room_id: str, game_id: str, error: Exception) -> None:
    """Close the room and free its players. Its snapshot and journal stay as they are."""
    is_installed = catalog.offer_for(game_id) is not None
    cause = f"{type(error).__name__}: {error}" if is_installed else f"the game {game_id} is not installed"
    with transaction.atomic():
        closing = {"closed_at": timezone.now(), "headcount": 0, "set_aside": cause[:REASON_LENGTH]}
        if not Room.objects.open().filter(id=room_id).update(**closing):
            return
        Seat.objects.filter(room_id=room_id).delete()
        for hook in hooks.room_set_aside:
            hook(room_id)
    logger.error(
        "Room %s of %s cannot be read, so it is set aside and its players are free: %s",
        room_id,
        game_id,
        cause,
    )
