"""Read the journal: for recovery, repeated requests, chat and replays. Every function here blocks."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial, reduce

from django.db.models import F, QuerySet

from gamehall.facts import Entry
from gamehall.game import AnyGame
from gamehall.table import AnyTable
from rooms import catalog
from rooms.models import JournalEntry, Room
from rooms.rules import codec, history

logger = logging.getLogger(__name__)


def _log_unreadable(room_id: str, game_id: str, error: Exception) -> None:
    logger.warning("Room %s of %s cannot be read: %r", room_id, game_id, error)


def load(
    rooms: QuerySet[Room], on_unreadable: Callable[[str, str, Exception], None] = _log_unreadable
) -> list[AnyTable]:
    """Each room's latest table: its snapshot, and the few entries after it. Unreadable ones are left out."""
    tails: dict[str, list[JournalEntry]] = defaultdict(list)
    for row in JournalEntry.objects.filter(room__in=rooms, seq__gt=F("room__snapshot_seq")).order_by("seq"):
        tails[row.room_id].append(row)
    tables = []
    # After the tails: a running room's snapshot may move on meanwhile, and must leave no gap before its tail.
    for room_id, game_id, snapshot in list(rooms.values_list("id", "game_id", "snapshot")):
        try:
            tables.append(_restore(catalog.game_for(game_id), snapshot, tails[room_id]))
        except Exception as error:
            on_unreadable(room_id, game_id, error)
    return tables


def between(game: AnyGame, room_id: str, first: int, last: int | None = None) -> list[Entry]:
    rows = _rows(room_id).filter(seq__gte=first)
    return [_entry(game, row) for row in (rows if last is None else rows.filter(seq__lte=last))]


def steps(game: AnyGame, room_id: str, first: int, last: int | None) -> Iterator[tuple[Entry, AnyTable]]:
    """The match that starts at entry ``first``: each entry with the table just after it."""
    return history.replay(game, room_id, between(game, room_id, first, last))


def caused_by(game: AnyGame, room_id: str, seat: str, request_id: str) -> list[Entry]:
    """What the latest request with this id did."""
    rows = list(_rows(room_id).filter(seat=seat, request_id=request_id))
    return [_entry(game, row) for row in rows if row.at == rows[-1].at]


def forwarded(room_id: str, forward_id: str, after: int) -> tuple[AnyTable, list[Entry]] | None:
    """The room's latest table and what this order did, if it was applied."""
    rows = list(_rows(room_id).filter(seq__gt=after, forward_id=forward_id))
    for table in load(Room.objects.filter(id=room_id)) if rows else ():
        return table, [_entry(catalog.game_for(table.settings.game_id), row) for row in rows]
    return None


def _rows(room_id: str) -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(room_id=room_id).order_by("seq")


def _entry(game: AnyGame, row: JournalEntry) -> Entry:
    fact = codec.decode_fact(game, row.kind, row.data)
    return Entry(row.seq, row.at, fact, row.seat or None, row.request_id or None)


def _restore(game: AnyGame, snapshot: str, tail: list[JournalEntry]) -> AnyTable:
    start = codec.decode_table(game, snapshot)
    later = (_entry(game, row) for row in tail if row.seq > start.version)
    return reduce(partial(history.apply, game), later, start)
