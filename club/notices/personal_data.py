"""Notices and devices in a user's download. Erasing a user deletes them all with the user's row."""

from django.utils.translation import get_language

from accounts.models import User
from club.notices import devices, sending
from matches import personal_data


def _notices_of(user: User) -> object:
    """A device's address and keys are left out, as a token's secret is."""
    return {
        "waiting": [each.read_in(get_language()) for each in sending.waiting_for(user)],
        "pushedKinds": devices.wanted_kinds(user),
        "devices": [
            {"service": each.service, "language": each.language, "createdAt": each.created_at}
            for each in user.devices.order_by("pk")
        ],
    }


personal_data.PARTS["notices"] = _notices_of
