"""Close the parties that everybody has walked away from."""

from datetime import timedelta

from django.utils import timezone

from club.parties import attendance, leaving
from club.parties.models import Party
from rooms import hooks
from rooms.live.blocking import query

EMPTY_FOR = timedelta(hours=6)
SECONDS_TO_RETURN = 600
"""Nobody can be seen while the server is down, so after a start they get this long to come back."""


@hooks.every(60, delay=SECONDS_TO_RETURN)
async def close_empty() -> None:
    for party_id in await query(_empty):
        await leaving.close(party_id)


def _empty() -> list[str]:
    unseen = Party.objects.open().exclude(members__seen_until__gt=timezone.now() - EMPTY_FOR)
    return [each for each in unseen.values_list("id", flat=True) if not attendance.online(each)]
