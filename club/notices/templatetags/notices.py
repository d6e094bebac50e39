"""What the settings page shows of pushes."""

from django import template

from accounts.models import User
from club.notices import devices
from club.notices.models import Kind

register = template.Library()


@register.simple_tag
def push_kinds(user: User) -> list[tuple[str, str, bool]]:
    """Each kind's name and label, and whether the user wants it pushed."""
    wanted = devices.wanted_kinds(user)
    return [(kind.value, str(kind.label), kind.value in wanted) for kind in Kind]
