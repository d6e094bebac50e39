"""Tell a season's followers, and the club's channel, that an evening is about to start."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts import blocks
from club.notices import channel, sending, unsent
from club.seasons.models import Evening, Season
from rooms import hooks
from rooms.live.blocking import query

AHEAD = timedelta(minutes=30)
UNTIL = timedelta(minutes=30)
"""A reminder that an outage has held up still goes out for this long after the start."""


@hooks.every(5)
async def _send_regularly() -> None:
    await query(send_due)


def send_due() -> None:
    """Every worker looks, and the one whose update marks an evening sends its reminder. It blocks."""
    now = timezone.now()
    due = Evening.objects.filter(
        is_reminded=False, ended_at=None, starts_at__range=(now - UNTIL, now + AHEAD)
    ).exclude(season__organiser__is_banned=True)
    for evening in due.select_related("season"):
        unmarked = Evening.objects.filter(pk=evening.pk, starts_at=evening.starts_at, is_reminded=False)
        done = unsent.add()  # or a stop could come between marking the evening and queueing its reminder
        try:
            with transaction.atomic():
                if unmarked.update(is_reminded=True):
                    _remind(evening.season)
        finally:
            done()


def is_due(starts_at: datetime) -> bool:
    return starts_at <= timezone.now() + AHEAD


def take_back(evening: Evening) -> None:
    """Whoever was told that the evening is about to start is told that it is not."""
    season = evening.season
    if evening.is_reminded and evening.starts_at > timezone.now() - UNTIL:
        _tell(season, lambda: gettext("%(season)s: the evening is off for now.") % {"season": season.name})


def _remind(season: Season) -> None:
    _tell(season, lambda: gettext("%(season)s: the evening is about to start.") % {"season": season.name})


def _tell(season: Season, word: Callable[[], str]) -> None:
    blocked = blocks.blocked_by(season.organiser_id or 0)
    followers = season.players.filter(follows=True, user__isnull=False).values_list("user", flat=True)
    sending.send(set(followers) - blocked, "evening", word, season.get_absolute_url())
    if not season.is_locked:
        channel.post(word, season.get_absolute_url())
