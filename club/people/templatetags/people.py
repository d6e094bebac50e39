"""What pages of the layers below show of people and invitations."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from club.parties import lookup
from club.parties.models import Party
from club.people import listing
from rooms import actions, seats
from rooms.models import Room

register = template.Library()
register.filter(listing.is_hidden)


@register.simple_tag
def invite_target(user: User) -> dict[str, str]:
    """Where the user's invitations lead: their room, or else their party. It is empty with neither."""
    if seat := seats.of_user(user.pk):
        return {"room": seat.room_id}
    member = lookup.membership(user.pk)
    return {"party": member.party_id} if member else {}


@register.filter
def knows(user: User, other: User) -> bool:
    return listing.known_to(user).filter(pk=other.pk).exists()


@register.filter
def needs_password_for(user: User | AnonymousUser, door: Room | Party) -> bool:
    return door.is_locked and not actions.is_invited(user.pk, door.id, door.password_hash)
