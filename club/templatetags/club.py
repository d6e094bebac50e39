"""What pages of the layers below show of moderation."""

from django import template

from accounts.models import User
from club import reports

register = template.Library()


@register.simple_tag
def waiting_reports() -> int:
    return reports.waiting().count()


@register.filter
def has_blocked(user: User, other: User) -> bool:
    return user.blocks.filter(blocked=other).exists()
