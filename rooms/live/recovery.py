"""Load open rooms in order to run them, and set aside those that cannot be read. Everything here blocks."""

import logging
from collections import Counter

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from gamehall.table import AnyTable
from rooms import catalog, hooks, journal
from rooms.models import Room, Seat
from rooms.rules.suspension import is_suspended

logger = logging.getLogger(__name__)

REASON_LENGTH = 200


def recover(rooms: QuerySet[Room]) -> list[AnyTable]:
    tables = journal.load(rooms.filter(closed_at=None), _set_aside)
    waiting = Counter(
        table.settings.game_id
        for table in tables
        if is_suspended(catalog.game_for(table.settings.game_id), table)
    )
    for game_id, count in waiting.items():
        logger.warning("The game %s is not installed, so its rooms wait for it: %s of them", game_id, count)
    return tables


def _set_aside(room_id: str, game_id: str, error: Exception) -> None:
    """Close the room and free its players. Its snapshot and journal stay as they are."""
    cause = f"{type(error).__name__}: {error}"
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
