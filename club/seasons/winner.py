"""Post an evening's winner to the club's channel."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext

from accounts import access
from club.notices import channel
from club.parties import evening, membership
from club.parties.models import Party
from club.seasons.models import Evening


@membership.closed
def _announce(party_id: str) -> None:
    if not settings.NOTIFY_URLS or not _is_club_news(party := Party.objects.get(id=party_id)):
        return
    names = [member.name for member in evening.read(party).winners]

    def word() -> str:
        holes = {"party": party.title, "names": ", ".join(names)}
        if len(names) == 1:
            return gettext("%(party)s is over, and %(names)s has won.") % holes
        return gettext("%(party)s is over, and %(names)s share the win.") % holes

    if names:
        channel.post(word, reverse("parties:record", args=[party.id]))


def _is_club_news(party: Party) -> bool:
    """Unless the hall is for members, any passing guest can open a party and choose the names in it."""
    opener = party.opened_by
    if party.is_locked or opener is None or opener.is_banned:
        return False
    return access.is_members_only() or opener.is_staff or Evening.objects.filter(party=party).exists()
