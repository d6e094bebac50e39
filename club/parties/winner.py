"""Post an evening's winner to the club's channel."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext

from club.notices import channel
from club.parties import evening, membership
from club.parties.models import Party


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
    return not (party.is_locked or (party.opened_by and party.opened_by.is_banned))
