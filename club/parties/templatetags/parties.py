"""Links to parties, for pages of the layers below."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from club.parties import lookup
from club.parties.models import Party
from matches.models import Match

EVENINGS_ON_A_PROFILE = 10

register = template.Library()


@register.simple_tag
def party_of(user: User | AnonymousUser) -> Party | None:
    return member.party if (member := lookup.membership(user.pk)) else None


@register.simple_tag
def evening_of(match: Match, viewer: User | AnonymousUser) -> Party | None:
    return lookup.on_record_for(viewer).filter(id=match.room.party).first() if match.room.party else None


@register.simple_tag
def evenings_of(player: User, viewer: User | AnonymousUser) -> list[Party]:
    """The latest in which they had a seat or a bye. Older ones are reached from their matches."""
    played_in = player.memberships.filter(places__isnull=False).values("party")
    return list(
        lookup.on_record_for(viewer).filter(id__in=played_in).order_by("-created_at")[:EVENINGS_ON_A_PROFILE]
    )
