"""Invitations: links that let a set number of people register, for a set time. Every function here blocks."""

from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from accounts import access, usernames
from accounts.models import Invitation
from gamehall.refusal import Refusal

MOST_USES = 1000
MOST_DAYS = 365


def path_of(invitation: Invitation) -> str:
    return f"{reverse('accounts:register')}?invitation={invitation.code}"


def find(typed: str) -> Invitation | None:
    """The valid invitation with this code or link. Only a members' hall refuses if there is none."""
    try:
        return _require(usernames.key(typed).rpartition("invitation=")[2].strip(" .,;!)>"))
    except Refusal:
        if access.is_members_only():
            raise
        return None


def spend(invitation: Invitation) -> None:
    """One statement both checks and counts, so that a race cannot overspend it."""
    left = Invitation.objects.filter(pk=invitation.pk, is_revoked=False, used__lt=F("uses"))
    if not left.update(used=F("used") + 1):
        raise _used_up()


def _require(code: str) -> Invitation:
    if not code:
        raise Refusal("invitation_required", "this hall is for its members: ask its owner for an invitation")
    invitation = Invitation.objects.filter(code=code).first()
    if invitation is None:
        raise Refusal("bad_invitation", "there is no such invitation: check that the link is whole")
    if invitation.is_revoked:
        raise Refusal("bad_invitation", "this invitation was withdrawn: ask for a new one")
    if invitation.used >= invitation.uses:
        raise _used_up()
    if invitation.expires_at <= timezone.now():
        raise Refusal("bad_invitation", "this invitation has expired: ask for a new one")
    return invitation


def _used_up() -> Refusal:
    return Refusal("bad_invitation", "this invitation has been used up: ask for a new one")
