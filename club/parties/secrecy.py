"""Who must be kept in the dark while a duplicate round runs. Every function here blocks."""

from django.db.models import Exists, OuterRef, QuerySet

from club.parties.models import Place, Table
from rooms import hooks
from rooms.models import Seat


@hooks.is_hidden_table
def is_hidden(room_id: str) -> bool:
    """Whether this room is a table of a duplicate round that is still running, here or at another table."""
    return Table.objects.filter(round__tables=room_id, round__is_duplicate=True, is_over=False).exists()


@hooks.is_playing_duplicate
def is_still_playing(user_id: int) -> bool:
    return _still_playing().filter(member__user=user_id).exists()


def still_playing(party_id: str) -> dict[int, int]:
    """The id of the running duplicate round, by each user who has yet to finish it."""
    return dict(_still_playing().filter(round__party=party_id).values_list("member__user", "round"))


def round_finished_by(member_id: int) -> int | None:
    """The id of the running duplicate round whose cards this member has seen and no longer plays."""
    places = Place.objects.filter(member=member_id, table__isnull=False, round__is_duplicate=True)
    finished = places.filter(round__tables__is_over=False).exclude(
        pk__in=_still_playing().filter(member=member_id)
    )
    return finished.values_list("round", flat=True).first()


def _still_playing() -> QuerySet[Place]:
    is_seated = Exists(Seat.objects.filter(id=OuterRef("seat")))
    return Place.objects.filter(is_seated, round__is_duplicate=True, table__is_over=False)
