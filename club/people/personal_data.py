"""Invitations in a user's download."""

from accounts.models import User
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


personal_data.PARTS["people"] = _people_part
