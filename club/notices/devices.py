"""A user's devices, and which notices go to them. Every function here blocks."""

from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import Any, get_args

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts import signals
from accounts.models import User
from club.notices import presence, push, subscriptions
from club.notices.models import Device, Kind, UnwantedKind
from club.notices.notice import KindName, Translated
from club.notices.subscriptions import Subscription

MOST_DEVICES = 10
BETWEEN_TURNS = timedelta(minutes=1)


def add(user: User, credential: str, language: str, subscription: Subscription) -> None:
    """A browser belongs to whoever added it last. Past the limit, the user's oldest device goes."""
    subscriptions.check(subscription)
    keys = {"public_key": subscription.keys.p256dh, "auth_secret": subscription.keys.auth}
    owner = {"user": user, "credential": credential, "language": language}
    if Device.objects.filter(endpoint=subscription.endpoint, **keys, **owner).exists():
        return  # each page that opens adds its browser again, which should cost no write
    with transaction.atomic():
        Device.objects.update_or_create(endpoint=subscription.endpoint, defaults=keys | owner)
        surplus = user.devices.order_by("-pk").values_list("pk", flat=True)[MOST_DEVICES:]
        user.devices.filter(pk__in=list(surplus)).delete()


def wanted_kinds(user: User) -> list[KindName]:
    unwanted = set(user.unwanted_kinds.values_list("kind", flat=True))
    return [kind for kind in get_args(KindName) if kind not in unwanted]


def choose_kinds(user: User, wanted: Collection[str]) -> None:
    unwanted = [UnwantedKind(user=user, kind=kind) for kind in Kind.values if kind not in wanted]
    with transaction.atomic():
        user.unwanted_kinds.all().delete()
        UnwantedKind.objects.bulk_create(unwanted, ignore_conflicts=True)


def push_to(user_ids: Iterable[int], notice: Translated) -> None:
    """Queue a push to each device of those users who want this kind and have no page in view."""
    for device in _wanting([each for each in user_ids if not presence.is_in_view(each)], notice.kind):
        push.enqueue(device.pk, notice.read_in(device.language))


def claim_turns(user_ids: Collection[int]) -> list[int]:
    """Those of these users who may be pushed a turn now. Nobody can claim them again for a minute."""
    now = timezone.now()
    due = _wanting(user_ids, Kind.TURN).exclude(user__devices__turn_pushed_at__gt=now - BETWEEN_TURNS)
    users = set(due.values_list("user", flat=True))
    return [each for each in users if due.filter(user=each).update(turn_pushed_at=now)]


def _wanting(user_ids: Collection[int], kind: str) -> QuerySet[Device]:
    return Device.objects.filter(user__in=user_ids).exclude(user__unwanted_kinds__kind=kind)


@receiver(signals.access_revoked)
def _remove_signed_out(user_id: int, credential: str | None, **_: Any) -> None:
    """The next person at a shared computer must not get the last one's notices."""
    for device in Device.objects.filter(user=user_id):
        if signals.covers(credential, device.credential):
            device.delete()
