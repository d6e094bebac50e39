"""Who is online in a party, as every worker can read it.

A member is online while they have a socket in the party, or in a seat at one of its tables. Rooms keep track
of the seats. For the party's own sockets, each worker keeps moving `Member.seen_until` ahead, so that the
members on a dead worker go offline by themselves.

A program may follow a party by REST alone. It is not online, but its calls show that it is there for a bye.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from club.parties import news
from club.parties.models import Member, MemberQuerySet, Place
from gamehall import facts
from gamehall.refusal import Refusal
from rooms import hooks
from rooms.live.blocking import query
from rooms.live.messages import Update
from rooms.live.tasks import spawn
from rooms.models import Seat

RENEWED_EVERY = timedelta(seconds=5)
VALID_FOR = 3 * RENEWED_EVERY
CALL_VALID_FOR = timedelta(minutes=10)

_ARRIVALS = (facts.Connected, facts.Watched)
_SHOWN_IN_THE_PARTY = (*_ARRIVALS, facts.Dropped, facts.Left, facts.MatchStarted)


def online(party_id: str) -> set[int]:
    """The members' ids. It blocks."""
    seated = Seat.objects.filter(room__party=party_id, is_online=True).values("user")
    here = _members(party_id).filter(Q(seen_until__gt=timezone.now()) | Q(user__in=seated))
    return set(here.values_list("pk", flat=True))


def present(party_id: str) -> set[int]:
    """The ids of the members who are online, or have lately called one of the party's routes. It blocks."""
    callers = _members(party_id).filter(called_at__gt=timezone.now() - CALL_VALID_FOR)
    return online(party_id).union(callers.values_list("pk", flat=True))


def note_call(party_id: str, user_id: int) -> None:
    """Write down a REST call, if the caller is a member. It blocks."""
    caller, now = _members(party_id).filter(user=user_id), timezone.now()
    if caller.exclude(called_at__gt=now - VALID_FOR).exists():  # an update would take SQLite's write lock
        caller.update(called_at=now)
        if _grant_byes(caller):
            news.changed(party_id)


def is_away(member: Member | None) -> bool:
    """Whether they have been offline for the grace period. It blocks."""
    if member is None:
        return True
    has_lapsed = member.seen_until + timedelta(seconds=settings.GRACE_SECONDS) <= timezone.now()
    return has_lapsed and member.pk not in online(member.party_id)


def note(party_id: str, here: Collection[int], came: Collection[int], went: Collection[int]) -> None:
    """Write down one worker's sockets in a party, by their users. It blocks."""
    members, now = _members(party_id), timezone.now()
    if went:
        members.filter(user__in=went).update(seen_until=now, called_at=None)
    lapsing = members.filter(user__in=here, seen_until__lt=now + VALID_FOR - RENEWED_EVERY / 2)
    were_offline = lapsing.filter(seen_until__lte=now).exists()
    if lapsing.exists():  # an update would take SQLite's write lock
        lapsing.update(seen_until=now + VALID_FOR)
    if came or were_offline:
        _welcome_back(members.filter(user__in=here))
    if came or went or were_offline:
        news.changed(party_id)


def _members(party_id: str) -> MemberQuerySet:
    return Member.objects.current().filter(party_id=party_id)


def _welcome_back(members: MemberQuerySet) -> None:
    """They play again from the next round."""
    if (missing := members.filter(is_missing=True)).exists():
        missing.update(is_missing=False)
    _grant_byes(members)


def _grant_byes(members: MemberQuerySet) -> bool:
    """They get the point of a bye whose round is still running. False if none was waiting for them."""
    byes = Place.objects.filter(member__in=members, table=None, forfeited=True, round__tables__is_over=False)
    return byes.exists() and bool(byes.update(forfeited=False))


@hooks.committed
def _follow_tables(update: Update) -> None:
    table = update.table
    if not table.settings.party:
        return
    shown = [entry for entry in update.entries if isinstance(entry.fact, _SHOWN_IN_THE_PARTY)]
    came = {entry.seat for entry in shown if isinstance(entry.fact, _ARRIVALS)}
    went = {entry.seat for entry in shown if isinstance(entry.fact, facts.Dropped)}
    if shown:
        people = [each for each in table.seats + table.watchers if each.user_id]
        users = [[each.user_id for each in people if each.id in seats] for seats in (came, went)]
        spawn(_note_at_table(table.settings.party, *users))


async def _note_at_table(party_id: str, came: list[int | None], went: list[int | None]) -> None:
    def write() -> None:
        members, now = _members(party_id), timezone.now()
        _welcome_back(members.filter(user__in=came))
        members.filter(user__in=went, seen_until__lt=now).update(seen_until=now)
        news.changed(party_id)

    with suppress(Refusal):
        await query(write)
