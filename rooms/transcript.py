"""Read chat from the journal without its game, so that a room's chat outlives a game that is gone."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet

from gamehall.facts import Chatted, Entry
from rooms import chat
from rooms.live.clock import as_datetime
from rooms.models import JournalEntry, Visit
from rooms.rules import codec


class Line(NamedTuple):
    room_id: str
    at: datetime
    said: Chatted


def rows() -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(kind=codec.kind_of(Chatted)).order_by("seq")


def speakers(room_id: str) -> dict[str, int]:
    """The user behind each seat and watcher that the room has had. Unlike a username, it never changes."""
    return dict(Visit.objects.filter(room=room_id).values_list("seat", "user"))


def recent(room_id: str, reader: chat.Reader) -> list[tuple[Entry, Chatted]]:
    """Those of the room's latest lines that this reader may read, oldest first."""
    latest, users = rows().filter(room=room_id).reverse()[: chat.LINES_IN_A_HISTORY], speakers(room_id)
    return [
        (Entry(row.seq, row.at, line.said), line.said)
        for row in reversed(latest)
        for line in read([row])
        if chat.may_read(reader, users.get(line.said.seat), is_aside=line.said.aside)
    ]


def read(chosen: Iterable[JournalEntry]) -> list[Line]:
    lines = []
    for row in chosen:
        with suppress(msgspec.DecodeError):  # a room that is set aside may hold a damaged line
            lines.append(Line(row.room_id, as_datetime(row.at), msgspec.json.decode(row.data, type=Chatted)))
    return lines
