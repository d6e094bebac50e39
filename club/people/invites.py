"""Invite somebody to one's room or party. Every function here blocks."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from limits import RateLimitItemPerMinute

from accounts import limits, usernames
from accounts.models import Block, User
from accounts.signals import access_revoked
from club.notices import sending
from club.notices.models import WaitingNotice
from club.parties import lookup
from club.people import listing
from club.people.models import Invite
from gamehall.refusal import Refusal
from rooms import catalog, hooks, seats
from rooms.listing import find_room
from rooms.live.blocking import query

GOOD_FOR = timedelta(hours=24)
BY_ONE_SENDER = RateLimitItemPerMinute(30, namespace="invites")
TO_ONE_PERSON = RateLimitItemPerMinute(5, 10, namespace="invites_to")
"""Five in ten minutes, from one sender."""


class Target(NamedTuple):
    id: str
    invite_code: str
    password_hash: str
    word: Callable[[], str]


def to_room(sender: User, reference: str) -> Target:
    """Whoever is invited from a party's table is invited to the party."""
    room = find_room(reference)
    if room.party:
        return to_party(sender, room.party)
    seat = seats.of_user(sender.pk)
    if seat is None or seat.room_id != room.id:
        raise Refusal("not_member", "you are not in this room")

    def word() -> str:
        holes = {"name": sender.name, "game": catalog.title_of(room.game_id)}
        return gettext("%(name)s invites you to a table: %(game)s.") % holes

    return Target(room.id, room.invite_code, room.password_hash, word)


def to_party(sender: User, reference: str) -> Target:
    party = lookup.find(reference)
    lookup.member(party.id, sender.pk)

    def word() -> str:
        return gettext("%(name)s invites you to a party.") % {"name": sender.name}

    return Target(party.id, party.invite_code, party.password_hash, word)


def send(sender: User, username: str, target: Target) -> None:
    """A sender who is blocked gets the same answers as any other."""
    recipient = listing.known_to(sender).filter(username_key=usernames.key(username)).first()
    if recipient is None:
        raise Refusal("player_not_found", "that player is not on your list of people")
    too_many = Refusal("rate_limited", "too many invitations: try again in a few minutes")
    limits.spend(TO_ONE_PERSON, f"{sender.pk}-{recipient.pk}", too_many)
    limits.spend(BY_ONE_SENDER, str(sender.pk), too_many)
    url = reverse("rooms:join", args=[target.invite_code])
    is_delivered = not recipient.blocks.filter(blocked=sender).exists()
    terms = {"password_hash": target.password_hash, "is_delivered": is_delivered, "sent_at": timezone.now()}
    with transaction.atomic():
        Invite.objects.update_or_create(
            sender=sender, recipient=recipient, target=target.id, defaults={"url": url, **terms}
        )
        if is_delivered:
            sending.send([recipient.pk], "invite", target.word, url)


@hooks.invited
def _opens(user_id: int, target: str, password_hash: str) -> bool:
    good = Invite.objects.filter(
        is_delivered=True, sender__is_banned=False, sent_at__gt=timezone.now() - GOOD_FOR
    )
    good = good.exclude(sender__blocks__blocked=user_id).exclude(
        sender__in=Block.objects.filter(blocker=user_id).values("blocked")
    )
    return good.filter(recipient=user_id, target=target, password_hash=password_hash).exists()


@receiver(post_save, sender=Block)
def _on_blocked(instance: Block, **_: Any) -> None:
    one, other = instance.blocker_id, instance.blocked_id
    _withdraw_notices(Invite.objects.filter(Q(sender=one, recipient=other) | Q(sender=other, recipient=one)))


@receiver(access_revoked)
def _on_banned(user_id: int, banned: bool, **_: Any) -> None:
    if banned:
        _withdraw_notices(Invite.objects.filter(sender=user_id))


@receiver(pre_delete, sender=User)
def _on_erased(instance: User, **_: Any) -> None:
    _withdraw_notices(instance.invites_sent.all())


def _withdraw_notices(invites: QuerySet[Invite]) -> None:
    """A user has one notice for each room or party, which names whoever invited them last."""
    later = Invite.objects.filter(
        recipient=OuterRef("recipient"), url=OuterRef("url"), sent_at__gt=OuterRef("sent_at")
    )
    shown = invites.filter(~Exists(later.filter(is_delivered=True)))
    WaitingNotice.objects.filter(
        Exists(shown.filter(recipient=OuterRef("user"), url=OuterRef("url")))
    ).delete()


@hooks.every(3600, delay=60)
async def _delete_expired() -> None:
    await query(Invite.objects.filter(sent_at__lt=timezone.now() - GOOD_FOR).delete)
