"""The visitor's own party, for pages of the layers below."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from club.parties import lookup
from club.parties.models import Party

register = template.Library()


@register.simple_tag
def party_of(user: User | AnonymousUser) -> Party | None:
    return member.party if (member := lookup.membership(user.pk)) else None
