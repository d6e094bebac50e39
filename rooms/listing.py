"""Look rooms up in the database, each in a fixed number of queries. Every function here blocks."""

import math
from typing import NamedTuple

from django.db.models import Q

from gamehall.fields import normalise
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms import catalog
from rooms.models import Room

PAGE_SIZE = 20


class RoomPage(NamedTuple):
    rooms: list[Room]
    page: int
    page_count: int


def page_of_rooms(game_id: str | None, page: int) -> RoomPage:
    """Open rooms, newest first. A page past the end is empty."""
    rooms = (
        Room.objects.open()
        .filter(party="", is_practice=False)
        .defer("snapshot")
        .order_by("-created_at", "id")
    )
    if game_id:
        rooms = rooms.filter(game_id=catalog.canonical_id(game_id))
    page_count = max(1, math.ceil(rooms.count() / PAGE_SIZE))
    return RoomPage(list(rooms[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]), page, page_count)


def as_typed(reference: str) -> str:
    """An id or invite code without the case, spaces and dashes that typing adds."""
    return "".join(filter(str.isalnum, normalise("NFKC", reference))).lower()


def refers_to(reference: str, room_id: str, invite_code: str) -> bool:
    return reference == room_id or as_typed(reference) in (room_id, invite_code.lower())


def is_named(table: AnyTable, reference: str) -> bool:
    """Whether this is the table's id or invite code, which takes no query."""
    return refers_to(reference, table.id, table.settings.invite_code)


def find_room(reference: str) -> Room:
    """The open room with this id or invite code."""
    key = as_typed(reference)
    room = Room.objects.open().defer("snapshot").filter(Q(id=key) | Q(invite_code=key.upper())).first()
    if room is None:
        raise Refusal("room_not_found", "room not found")
    return room
