"""Pass sign-outs and bans to every worker, through the database. Every function here blocks."""

from datetime import datetime, timedelta

from django.db.models import Max
from django.db.models.functions import Now

from rooms import statements
from rooms.cluster.models import RevocationNotice
from rooms.live.audience import Revocation

KEPT = timedelta(days=1)
# Notices can commit out of order, so each reading goes back over the end of the last.
OVERLAP = timedelta(seconds=10)

_NOTICES = statements.Probe(RevocationNotice.objects.all())


def record(revocation: Revocation) -> None:
    user_id, credential, banned = revocation
    RevocationNotice.objects.create(user_id=user_id, credential=credential or "", banned=banned)
    RevocationNotice.objects.filter(at__lt=Now() - KEPT).delete()


class Reader:
    def __init__(self) -> None:
        self._latest: datetime | None = None
        self._seen: set[int] = set()

    def skip_the_past(self) -> None:
        self._latest = RevocationNotice.objects.aggregate(latest=Max("at"))["latest"]
        self.unread()

    def unread(self) -> list[Revocation]:
        if not _NOTICES.finds_any():
            return []
        notices = RevocationNotice.objects.order_by("at")
        recent = list(notices.filter(at__gte=self._latest - OVERLAP) if self._latest else notices)
        new = [notice for notice in recent if notice.pk not in self._seen]
        if recent:
            self._latest, self._seen = recent[-1].at, {notice.pk for notice in recent}
        return [Revocation(notice.user_id, notice.credential or None, notice.banned) for notice in new]
