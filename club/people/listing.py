"""The people whom a user knows, and which of them are online. Every function here blocks."""

from django.db.models import QuerySet

from accounts import access
from accounts.models import Block, User
from club.notices import presence
from club.people.models import HiddenPresence
from gamehall.fields import Wire
from matches.models import Player

MOST_LISTED = 1000
RECENT_MATCHES = 500
"""Outside a members' hall, a user knows the players of this many of their latest matches."""


class KnownPerson(Wire, frozen=True):
    """Somebody whom the caller may invite."""

    username: str
    """Their username."""
    name: str
    """Their name at the table."""
    is_online: bool
    """They have a page or a native socket open, and do not hide it."""


def known_to(user: User) -> QuerySet[User]:
    others = User.objects.filter(is_banned=False).exclude(pk=user.pk)
    others = others.exclude(pk__in=user.blocks.values("blocked"))
    if access.is_members_only():
        return others.filter(is_guest=False)
    matches = user.appearances.order_by("-started_at").values("match")[:RECENT_MATCHES]
    return others.filter(pk__in=Player.objects.filter(match__in=matches).values("user"))


def people_for(user: User) -> list[KnownPerson]:
    """Online first, and then by name. Whoever has blocked the user is never shown as online."""
    blockers = set(Block.objects.filter(blocked=user).values_list("blocker", flat=True))
    people = [
        KnownPerson(username, name, not hides and pk not in blockers and presence.is_online(pk))
        for pk, username, name, hides in known_to(user).values_list(
            "pk", "username", "name", "hidden_presence"
        )
    ]
    return sorted(people, key=lambda each: (not each.is_online, each.name.casefold()))[:MOST_LISTED]


def is_hidden(user: User) -> bool:
    return HiddenPresence.objects.filter(user=user).exists()


def hide(user: User, hidden: bool) -> None:
    if hidden:
        HiddenPresence.objects.get_or_create(user=user)
    else:
        HiddenPresence.objects.filter(user=user).delete()
