"""Bans and mutes, each with a reason and perhaps an end, and how their player is told of them."""

from datetime import UTC, datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.signals import revoke
from gamehall.refusal import Refusal


def ban(user: User, reason: str = "", until: datetime | None = None) -> None:
    _mark(user, is_banned=True, ban_reason=reason, banned_until=until)
    revoke(user.pk, banned=True)


def unban(user: User) -> None:
    _mark(user, is_banned=False, ban_reason="", banned_until=None)


def mute(user: User, reason: str = "", until: datetime | None = None) -> None:
    _mark(user, is_muted=True, mute_reason=reason, muted_until=until)


def unmute(user: User) -> None:
    _mark(user, is_muted=False, mute_reason="", muted_until=None)


def lift_ended() -> None:
    """Lift the bans and mutes whose time is up. A running server calls this every second."""
    for end, lift in (("banned_until", unban), ("muted_until", unmute)):
        ended = User.objects.filter(**{f"{end}__lte": timezone.now()})
        if ended.exists():  # a transaction would take SQLite's write lock
            with transaction.atomic():
                for user in ended.select_for_update():
                    lift(user)


def ban_of(user: User) -> Refusal:
    match _terms(user.ban_reason, user.banned_until):
        case {"reason": reason, "end": end}:
            return Refusal("banned", "this account is banned until %(end)s: %(why)s", end=end, why=reason)
        case {"reason": reason}:
            return Refusal("banned", "this account is banned: %(why)s", why=reason)
        case {"end": end}:
            return Refusal("banned", "this account is banned until %(end)s", end=end)
    return Refusal("banned", "this account is banned")


def mute_of(user: User) -> Refusal:
    match _terms(user.mute_reason, user.muted_until):
        case {"reason": reason, "end": end}:
            return Refusal("muted", "an admin has muted you until %(end)s: %(why)s", end=end, why=reason)
        case {"reason": reason}:
            return Refusal("muted", "an admin has muted you: %(why)s", why=reason)
        case {"end": end}:
            return Refusal("muted", "an admin has muted you until %(end)s", end=end)
    return Refusal("muted", "an admin has muted you")


def explain(refusal: Refusal, user_id: int) -> Refusal:
    """A bare `banned` or `muted` with its reason and end. Any other refusal stays as it is. It blocks."""
    tell = {"banned": ban_of, "muted": mute_of}.get(refusal.code)
    user = tell and User.objects.filter(pk=user_id).first()
    return tell(user) if tell and user else refusal


def _terms(reason: str, until: datetime | None) -> dict[str, str]:
    terms = {"reason": reason, "end": f"{until.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if until else ""}
    return {name: value for name, value in terms.items() if value}


def _mark(user: User, **values: object) -> None:
    for name, value in values.items():
        setattr(user, name, value)
    user.save(update_fields=list(values))
