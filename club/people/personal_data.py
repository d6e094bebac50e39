"""Invitations in a user's download, and in their erasure."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from club.notices.models import WaitingNotice
from club.people import listing
from matches import personal_data


def _people_part(user: User) -> object:
    sent = user.invites_sent.select_related("recipient").order_by("pk")
    received = user.invites_received.filter(is_delivered=True).select_related("sender").order_by("pk")
    return {
        "isHidden": listing.is_hidden(user),
        "invitesSent": [{"username": each.recipient.username, "at": each.sent_at} for each in sent],
        "invitesReceived": [{"username": each.sender.username, "at": each.sent_at} for each in received],
    }


@receiver(pre_delete, sender=User)
def _withdraw_notices(instance: User, **_: Any) -> None:
    """The notice of an invitation holds its sender's name."""
    sent = instance.invites_sent
    WaitingNotice.objects.filter(user__in=sent.values("recipient"), url__in=sent.values("url")).delete()


personal_data.PARTS["people"] = _people_part
