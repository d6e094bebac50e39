"""Read chat from the journal without its game, so that a room's chat outlives a game that is gone."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet

from gamehall.facts import Chatted
from rooms.live.clock import as_datetime
from rooms.models import JournalEntry
from rooms.rules import codec


class Line(NamedTuple):
    room_id: str
    at: datetime
    said: Chatted


def rows() -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(kind=codec.kind_of(Chatted)).order_by("seq")


def read(chosen: Iterable[JournalEntry]) -> list[Line]:
    lines = []
    for row in chosen:
        with suppress(msgspec.DecodeError):  # a room that is set aside may hold a damaged line
            lines.append(Line(row.room_id, as_datetime(row.at), msgspec.json.decode(row.data, type=Chatted)))
    return lines
