"""What `gamehall prune` deletes: idle guests, and what was played and said in rooms that closed long ago."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Token, User
from matches.coach.models import Review
from matches.models import Match
from rooms.models import JournalEntry, Room, Visit


class Prunable(NamedTuple):
    label: str
    older_than: Callable[[datetime], QuerySet[Any]]
    delete: Callable[[QuerySet[Any]], object] = QuerySet.delete
    is_always_reported: bool = True
    """If false, the command mentions these rows only when there are some to delete."""


def _guests_idle_since(moment: datetime) -> QuerySet[User]:
    recent = Q(room__closed_at=None) | Q(room__closed_at__gte=moment)
    return User.objects.filter(
        Q(last_login=None) | Q(last_login__lt=moment),
        ~Exists(Visit.objects.filter(recent, user=OuterRef("pk"))),
        ~Exists(Token.objects.filter(user=OuterRef("pk"), used_at__gte=moment)),
        *(~in_use() for in_use in IN_USE),
        is_guest=True,
        is_staff=False,
        is_banned=False,
        date_joined__lt=moment,
    )


def _rooms_closed_before(moment: datetime) -> QuerySet[Room]:
    return Room.objects.filter(Exists(JournalEntry.objects.filter(room=OuterRef("pk"))), closed_at__lt=moment)


def _delete_journals(rooms: QuerySet[Room]) -> None:
    """A closed room's snapshot is its last table, and stays."""
    ids = list(rooms.values_list("id", flat=True))
    Match.objects.filter(room_id__in=ids).update(is_pruned=True)
    Review.objects.filter(match__room_id__in=ids).delete()
    JournalEntry.objects.filter(room_id__in=ids).delete()


IN_USE: list[Callable[[], Q | Exists]] = []
"""Conditions on a user that spare a guest. An app that holds on to guests appends one when it is ready."""
GUESTS = Prunable("Guests", _guests_idle_since)
WITH_JOURNALS = [Prunable("Journals", _rooms_closed_before, _delete_journals)]
"""What `--journals` deletes. An app that keeps chat of its own appends to it when it is ready."""
