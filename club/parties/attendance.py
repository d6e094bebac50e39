"""Who is online in a party, as every worker can read it.

A worker vouches for its own sockets by moving `Member.seen_until` ahead, so those of a dead worker lapse.
"""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from club.parties import news
from club.parties.models import Member
from gamehall import facts
from gamehall.refusal import Refusal
from rooms import hooks
from rooms.live.blocking import query
from rooms.live.messages import Update
from rooms.live.tasks import spawn

RENEWED_EVERY = timedelta(seconds=5)
VOUCHED_FOR = 3 * RENEWED_EVERY

_COMINGS = (facts.Connected, facts.Watched)
_SHOWN_IN_THE_PARTY = (*_COMINGS, facts.Dropped, facts.Left, facts.MatchStarted)


def note(party_id: str, here: Collection[int], came: Collection[int], went: Collection[int]) -> None:
    """Write down one worker's sockets in a party, by their users. It blocks."""
    members, now = Member.objects.current().filter(party_id=party_id), timezone.now()
    if went:
        members.filter(user__in=went).update(seen_until=now)
    if came:
        members.filter(user__in=came, is_missing=True).update(is_missing=False)
    lapsing = members.filter(user__in=here, seen_until__lt=now + VOUCHED_FOR - RENEWED_EVERY / 2)
    were_offline = lapsing.filter(seen_until__lte=now).exists()
    if lapsing.exists():  # an update would take SQLite's write lock
        lapsing.update(seen_until=now + VOUCHED_FOR)
    if came or went or were_offline:
        news.changed(party_id)


@hooks.committed
def _follow_tables(update: Update) -> None:
    table = update.table
    if not table.settings.party:
        return
    shown = [entry for entry in update.entries if isinstance(entry.fact, _SHOWN_IN_THE_PARTY)]
    came = {entry.seat for entry in shown if isinstance(entry.fact, _COMINGS)}
    went = {entry.seat for entry in shown if isinstance(entry.fact, facts.Dropped)}
    if shown:
        people = [each for each in table.seats + table.watchers if each.user_id]
        users = [[each.user_id for each in people if each.id in seats] for seats in (came, went)]
        spawn(_note_at_table(table.settings.party, *users))


async def _note_at_table(party_id: str, came: list[int | None], went: list[int | None]) -> None:
    def write() -> None:
        members, now = Member.objects.current().filter(party_id=party_id), timezone.now()
        if (missing := members.filter(user__in=came, is_missing=True)).exists():
            missing.update(is_missing=False)
        members.filter(user__in=went, seen_until__lt=now).update(seen_until=now)
        news.changed(party_id)

    with suppress(Refusal):
        await query(write)
