"""Erase deleted users from the rooms that they sat in: live tables, journals, snapshots and listings.

A visit whose user is gone is work still to do. So the database itself is the queue, and a restart loses none.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import F, QuerySet

from gamehall.facts import Forgotten
from gamehall.refusal import Refusal
from rooms import actions, catalog, hooks, journal, statements
from rooms.live.blocking import query
from rooms.models import JournalEntry, Room, Visit
from rooms.rules import anonymity, codec, commands

logger = logging.getLogger(__name__)

VISITS_A_QUERY = 20
ENTRIES_A_TRANSACTION = 200
REST_PER_SECOND_OF_WORK = 2
RETRY_SECONDS = 60

_UNERASED = statements.Probe(Visit.objects.filter(user=None))
_retry_at: dict[str, float] = {}
"""By seat, for visits to rooms that could not be reached or read."""


@hooks.every(1)
async def erase_deleted_users() -> None:
    while visits := await query(_next_visits):
        for visit in visits:
            try:
                # The live room goes first, or it would write the name again from memory.
                has_forgotten = visit.room.closed_at is not None or await _tell_room(visit)
                is_done = await query(_erase, visit, has_forgotten)
            except Refusal:  # the database is away, and the next run tries again
                raise
            except Exception:  # one damaged room must not hold up the rest
                logger.exception("A deleted user could not be erased from room %s", visit.room_id)
                is_done = False
            _note(visit, is_done)


def erase_from_closed_rooms() -> None:
    """For a command, which may run with no server. It blocks."""
    for visit in list(_unerased().exclude(room__closed_at=None)):
        _note(visit, _erase(visit, has_forgotten=True))


def _unerased() -> QuerySet[Visit]:
    return Visit.objects.filter(user=None).select_related("room").defer("room__snapshot")


def _next_visits() -> list[Visit]:
    """Open rooms come first, since people are looking at them."""
    if not _UNERASED.finds_any():
        return []
    postponed = [seat for seat, moment in list(_retry_at.items()) if moment > time.monotonic()]
    visits = _unerased().exclude(seat__in=postponed).order_by(F("room__closed_at").desc(nulls_first=True))
    return list(visits[:VISITS_A_QUERY])


def _note(visit: Visit, is_done: bool) -> None:
    if is_done:
        _retry_at.pop(visit.seat, None)
        return
    if visit.seat not in _retry_at:
        logger.warning("Room %s names a deleted user until it can be reached and read", visit.room_id)
    _retry_at[visit.seat] = time.monotonic() + RETRY_SECONDS


async def _tell_room(visit: Visit) -> bool:
    try:
        await actions.ask(visit.room_id, commands.Forget((visit.seat,), visit.opened_room))
    except Refusal as refusal:
        return refusal.code == "room_not_found"
    return True


def _erase(visit: Visit, has_forgotten: bool) -> bool:
    """Rewrite what is stored of one visit, and say whether nothing is left to do. It blocks."""
    gone = Forgotten((visit.seat,), visit.opened_room)
    naming = visit.room.journal.filter(kind__in=[codec.kind_of(each) for each in anonymity.NAMING])
    keys = list(naming.values_list("pk", flat=True))
    for start in range(0, len(keys), ENTRIES_A_TRANSACTION):
        with _briefly_locked(visit.room_id) as room:
            _rewrite_entries(room, keys[start : start + ENTRIES_A_TRANSACTION], gone)
    with _briefly_locked(visit.room_id) as room:
        if is_done := _rewrite_room(room, gone) and has_forgotten:
            Visit.objects.filter(seat=visit.seat).delete()
    return is_done


@contextmanager
def _briefly_locked(room_id: str) -> Iterator[Room]:
    """A transaction and then a rest, in which moves that waited for SQLite's one write lock can take it."""
    with transaction.atomic():
        room = Room.objects.select_for_update().get(id=room_id)
        began = time.monotonic()
        yield room
    time.sleep(REST_PER_SECOND_OF_WORK * (time.monotonic() - began))


def _rewrite_room(room: Room, gone: Forgotten) -> bool:
    """False if the snapshot cannot be read, as while its game is not installed."""
    is_readable = True
    try:
        table = anonymity.in_table(codec.decode_table(catalog.game_for(room.game_id), room.snapshot), gone)
        host = journal.load(Room.objects.filter(id=room.id))[0].host
    except Exception:  # the columns that lists show can be cleared all the same
        is_readable = False
        room.name, is_host = anonymity.ANONYMOUS if gone.opened_room else room.name, True
    else:
        room.snapshot, room.name, is_host = codec.encode(table), table.settings.name, host in gone.seats
    if is_host:  # the columns still name a host who left with nobody to follow them
        room.host_username, room.host_name, room.host_alias = "", anonymity.ANONYMOUS, ""
    room.save(update_fields=["snapshot", "name", "host_username", "host_name", "host_alias"])
    logged = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Room), object_id=room.id)
    logged.update(object_repr=room.name)
    return is_readable


def _rewrite_entries(room: Room, keys: list[int], gone: Forgotten) -> None:
    game, changed = catalog.game_for(room.game_id), []
    for row in JournalEntry.objects.filter(pk__in=keys):
        with suppress(msgspec.DecodeError):  # a row of a game that is gone, or a damaged one
            fact = codec.decode_fact(game, row.kind, row.data)
            if (erased := anonymity.in_fact(fact, gone)) != fact:
                row.data = codec.encode(erased)
                changed.append(row)
    JournalEntry.objects.bulk_update(changed, ["data"])
