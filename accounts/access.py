"""Who gets in, by `settings.ACCESS`: the one decision behind every page, route and socket."""

from django.conf import settings

from accounts.models import User
from gamehall.refusal import Refusal


def takes_guests() -> bool:
    return settings.ACCESS == "open"


def is_members_only() -> bool:
    return settings.ACCESS not in ("open", "accounts")


def admit(user: User | None) -> None:
    """Refuse unless this user may come in. None is a visitor who is not signed in."""
    if user is None:
        if is_members_only():
            raise Refusal("unauthorized", "this hall is for its members: sign in first")
    elif user.is_guest:
        admit_guest()


def admit_guest() -> None:
    """Refuse unless guests may come in, whether new or from before the hall was closed to them."""
    if is_members_only():
        raise Refusal("no_guests", "this hall is for its members: ask its owner for an invitation")
    if not takes_guests():
        raise Refusal("no_guests", "this hall takes no guests: register or sign in first")
