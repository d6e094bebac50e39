"""Erase a deleted user from the rooms that they sat in: live tables, journals, snapshots and listings.

A visit whose user is gone is work still to do, so an erasure that a crash cut short is finished by the next.
"""

import logging
from contextlib import suppress
from typing import Any

import msgspec
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import User
from gamehall.facts import Forgotten
from gamehall.game import AnyGame
from gamehall.refusal import Refusal
from rooms import actions, catalog, journal
from rooms.live.blocking import wait_for
from rooms.models import JournalEntry, Room, Visit
from rooms.rules import anonymity, codec, commands

logger = logging.getLogger(__name__)


@receiver(post_delete, sender=User)
def _on_deleted(**_: Any) -> None:
    transaction.on_commit(erase_deleted_users)


def erase_deleted_users() -> None:
    """One short transaction a room, so that running games never wait long for the database."""
    visits = Visit.objects.filter(user=None).values_list("seat", "room_id", "opened_room", "room__closed_at")
    for seat, room_id, opened_room, closed_at in list(visits):
        gone = Forgotten((seat,), opened_room)
        # The actor goes first, or it would write the name again from memory.
        is_final = closed_at is not None or _tell_room(room_id, gone)
        with transaction.atomic():
            _rewrite(Room.objects.select_for_update().get(id=room_id), gone)
            if is_final:
                Visit.objects.filter(seat=seat).delete()


def _tell_room(room_id: str, gone: Forgotten) -> bool:
    try:
        wait_for(actions.ask, room_id, commands.Forget(gone.seats, gone.opened_room))
    except Refusal as refusal:
        if refusal.code != "room_not_found":
            logger.warning("Room %s still remembers a deleted user: %s", room_id, refusal)
            return False
    return True


def _rewrite(room: Room, gone: Forgotten) -> None:
    game = catalog.game_for(room.game_id)
    try:
        table = anonymity.in_table(codec.decode_table(game, room.snapshot), gone)
        host = journal.load(Room.objects.filter(id=room.id))[0].host
    except Exception as error:  # whatever keeps a room from being read must not keep an account alive
        logger.warning(
            "Room %s cannot be read, so its snapshot still names a deleted user: %r", room.id, error
        )
        room.name, is_host = anonymity.ANONYMOUS if gone.opened_room else room.name, True
    else:
        room.snapshot, room.name, is_host = codec.encode(table), table.settings.name, host in gone.seats
    if is_host:  # the columns still name a host who left with nobody to follow them
        room.host_username, room.host_name, room.host_alias = "", anonymity.ANONYMOUS, ""
    room.save(update_fields=["snapshot", "name", "host_username", "host_name", "host_alias"])
    _rewrite_journal(game, room, gone)
    logged = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(Room), object_id=room.id)
    logged.update(object_repr=room.name)


def _rewrite_journal(game: AnyGame, room: Room, gone: Forgotten) -> None:
    changed = []
    for row in room.journal.filter(kind__in=[codec.kind_of(each) for each in anonymity.NAMING]):
        with suppress(msgspec.DecodeError):  # a row of a game that is gone, or a damaged one
            fact = codec.decode_fact(game, row.kind, row.data)
            if (erased := anonymity.in_fact(fact, gone)) != fact:
                row.data = codec.encode(erased)
                changed.append(row)
    JournalEntry.objects.bulk_update(changed, ["data"], batch_size=100)
