"""Who is in a party, and who runs it. Every function here blocks; `parties.leaving` also gives seats up."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.dispatch import receiver
from django.utils import timezone

from accounts import blocks, limits
from accounts.models import User
from accounts.signals import access_revoked
from club.parties import attendance, evening, lookup, news
from club.parties.models import Member, Party
from gamehall.refusal import Refusal
from rooms.actions import check_lock, is_invited, unused_invite_code
from rooms.hooks import Hook
from rooms.live.clock import RNG
from rooms.live.runtime import hub
from rooms.rules import groups
from rooms.rules.ids import new_id

MOST_MEMBERS = 200
MOST_EVER = 1000
"""Those who have left count too, since they stay on record."""

closed: Hook[Callable[[str], None]] = Hook()
"""Called once with a party's id, inside the transaction that closes it."""
opens_for_season: Hook[Callable[[str, User, str, Callable[[str], Party]], Party]] = Hook()
"""Its one function is given the season, the user, the password, and what opens a party under a name."""


def open_party(
    user: User, address: str, name: str = "", password: str = "", player_name: str = "", *, season: str = ""
) -> Party:
    if season:
        [open_evening] = opens_for_season
        return open_evening(
            season, user, password, lambda usual: open_party(user, address, name or usual, "", player_name)
        )
    _refuse_if_in_another(user)
    hub().require_room()
    limits.spend(limits.NEW_ROOMS, address)
    if Party.objects.open().count() >= settings.MAX_ROOMS:
        raise Refusal("capacity", "the server has reached its limit of parties")
    player_name = player_name or user.name
    party = Party(
        id=new_id(RNG),
        invite_code=unused_invite_code(),
        name=name or player_name,
        is_named=bool(name),
        password_hash=make_password(password) if password else "",
        opened_by=user,
    )
    with transaction.atomic():
        party.save(force_insert=True)
        party.organiser = _let_in(Member(party=party, user=user, name=player_name))
        party.save(update_fields=["organiser"])
    return party


def join(
    user: User,
    party: Party,
    address: str,
    password: str = "",
    player_name: str = "",
    *,
    is_let_in: bool = False,
) -> None:
    """A member who joins again stays as they are. Whoever ``is_let_in`` or invited needs no password."""
    if lookup.includes(party.id, user.pk):
        return
    _refuse_if_in_another(user)
    if party.is_locked and not (is_let_in or is_invited(user.pk, party.id, party.password_hash)):
        unlock(party, password, str(user.pk), address)
    with transaction.atomic():
        party = lookup.lock(party.id)
        member = party.members.filter(user=user).first() or Member(party=party, user=user, status="")
        if member.is_current:
            return
        _refuse_if_unwelcome(party, member)
        member.name, member.sits_out, member.is_missing = player_name or user.name, False, False
        _let_in(member)
        news.changed(party.id)


def unlock(party: Party, password: str, who: str, address: str) -> None:
    """Refuse unless the party is unlocked or the password is right."""
    if not party.is_locked:
        return
    if not password:
        raise Refusal("wrong_password", "this party needs its password")
    check_lock(party.id, party.password_hash, password, who, address)


def sit_out(party_id: str, user_id: int, out: bool) -> None:
    member = lookup.member(party_id, user_id)
    Member.objects.filter(pk=member.pk).update(sits_out=out, is_missing=False)
    news.changed(party_id)


def transfer(party_id: str, user_id: int, username: str) -> None:
    with transaction.atomic():
        party = lookup.lock(party_id)
        lookup.organiser(party, user_id)
        party.organiser = lookup.named(party, username)
        party.save(update_fields=["organiser"])
        news.changed(party_id)


def readmit(party_id: str, user_id: int, username: str) -> None:
    """Let somebody who was removed join again."""
    with transaction.atomic():
        party = lookup.lock(party_id)
        lookup.organiser(party, user_id)
        member = lookup.named(party, username, Member.Status.REMOVED)
        party.members.filter(pk=member.pk).update(status=Member.Status.LEFT)
        news.changed(party_id)


def drop(member: Member, status: Member.Status) -> None:
    """The member withdraws from any knockout. The party is handed on, and closes with its last member."""
    with transaction.atomic():
        party = lookup.lock(member.party_id)
        party.members.current().filter(pk=member.pk).update(status=status)
        so_far = evening.read(party)
        if so_far.knockout and so_far.knockout.withdraws_by_leaving(member.pk):
            member.places.filter(round=so_far.latest).update(withdrew=True)
        others = list(party.members.current().order_by("pk"))
        if not others:
            close(party.id)
        elif party.organiser_id == member.pk:
            here = attendance.online(party.id)
            party.organiser = groups.successor(others, lambda each: each.pk in here)
            party.save(update_fields=["organiser"])
        news.changed(party.id, is_urgent=status == Member.Status.REMOVED)


@receiver(access_revoked)
def _drop_if_banned(user_id: int, banned: bool, **_: Any) -> None:
    """The hub takes their seat away. They may join again once the ban is over."""
    if banned and (member := lookup.membership(user_id)):
        drop(member, Member.Status.LEFT)


def close(party_id: str) -> None:
    with transaction.atomic():
        if not Party.objects.open().filter(id=party_id).update(closed_at=timezone.now()):
            return
        Member.objects.current().filter(party_id=party_id).update(status=Member.Status.LEFT)
        news.changed(party_id, is_urgent=True)
        for hook in closed:
            hook(party_id)


def _let_in(member: Member) -> Member:
    member.status, member.seen_until = Member.Status.IN, timezone.now()
    try:
        member.save()
    except IntegrityError:  # they joined another at the same moment
        raise _in_another() from None
    return member


def _refuse_if_unwelcome(party: Party, member: Member) -> None:
    if member.status == Member.Status.REMOVED:
        raise Refusal("kicked", "you were removed from this party")
    organiser_id = party.organiser.user_id if party.organiser else None
    if organiser_id and member.user_id in blocks.blocked_by(organiser_id):
        raise Refusal("blocked", "you cannot join this party")
    if party.members.current().count() >= MOST_MEMBERS:
        raise Refusal("party_full", "this party is full: it holds %(most)s people", most=MOST_MEMBERS)
    if member.pk is None and party.members.count() >= MOST_EVER:
        raise Refusal("party_full", "this party has had its limit of %(most)s people", most=MOST_EVER)


def _refuse_if_in_another(user: User) -> None:
    if lookup.membership(user.pk):
        raise _in_another()


def _in_another() -> Refusal:
    return Refusal("already_in_party", "you are in another party: leave that one first")
