"""Send a notice to users, and keep it for the pages that they open later. All that queries here blocks."""

from collections.abc import Callable, Iterable
from functools import partial

import msgspec
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from club.notices import devices
from club.notices.models import WaitingNotice
from club.notices.notice import LIFETIMES, KindName, Translated, in_every_language
from rooms import hooks
from rooms.live.blocking import query
from rooms.live.runtime import publish

TOPIC = "notices"
MOST_SHOWN = 3


def send(user_ids: Iterable[int], kind: KindName, word: Callable[[], str], url: str) -> None:
    """Tell these users something, which ``word`` says in the active language. ``url`` is a path.

    In a transaction, nothing goes out unless it commits. It replaces an earlier notice with the same ``url``.
    """
    notice = Translated(kind, in_every_language(word), url)
    readers = list(User.objects.filter(pk__in=list(user_ids), is_banned=False).values_list("pk", flat=True))
    kept = {"kind": kind, "texts": notice.texts, "expires_at": timezone.now() + LIFETIMES[kind]}
    WaitingNotice.objects.bulk_create(
        [WaitingNotice(user_id=reader, url=url, **kept) for reader in readers],
        update_conflicts=True,
        unique_fields=["user", "url"],
        update_fields=list(kept),
    )
    transaction.on_commit(partial(publish, TOPIC, {"users": readers, "notice": msgspec.to_builtins(notice)}))
    transaction.on_commit(lambda: devices.push_to(readers, notice), robust=True)


def waiting_for(user: User) -> list[Translated]:
    """The latest few, oldest first. A table counts only while the user has a seat at it."""
    room_id = User.objects.filter(pk=user.pk).values_list("seat__room_id", flat=True).first()
    rows = user.notices.filter(expires_at__gt=timezone.now()).order_by("pk").values("kind", "texts", "url")
    found = [msgspec.convert(row, Translated) for row in rows]
    return [each for each in found if each.kind != "table" or each.url.endswith(f"/{room_id}")][-MOST_SHOWN:]


def dismiss(user: User, url: str) -> None:
    user.notices.filter(url=url).delete()


@hooks.every(600, delay=60)
async def _delete_expired() -> None:
    await query(WaitingNotice.objects.filter(expires_at__lt=timezone.now()).delete)
