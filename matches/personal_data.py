"""What the server keeps about one user: hand it over, or erase it. `rooms.erasure` cleans the journals."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import ProtectedError, Value
from django.db.models.functions import Concat, Left
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from msgspec import json, to_builtins

from accounts import passwords
from accounts.callers import refuse_banned
from accounts.models import User
from gamehall.facts import Chatted, Departure
from gamehall.fields import Wire
from gamehall.refusal import Refusal
from matches import history, wire
from matches.models import Match
from rooms import actions
from rooms.live.blocking import wait_for
from rooms.live.clock import as_datetime
from rooms.models import JournalEntry
from rooms.rules import anonymity, codec

PARTS: dict[str, Callable[[User], object]] = {}
"""What other apps keep about a user, by its key in the download. Each adds its own when it is ready."""


class TokenRecord(Wire, frozen=True):
    label: str
    """The name that its owner gave it."""
    created_at: datetime
    """When it was made."""
    used_at: datetime
    """When it was last used."""


class ChatRecord(Wire, frozen=True):
    room_id: str
    """The room's id."""
    at: datetime
    """When it was said."""
    message: str
    """What is said."""


class PersonalData(Wire, frozen=True):
    profile: wire.Profile
    """The account and its totals."""
    alias: str
    """Its userId on the room server, if it has one."""
    last_login: datetime | None
    """When it last signed in."""
    is_banned: bool
    """It is banned."""
    is_muted: bool
    """It may not chat."""
    tokens: list[TokenRecord]
    """Its tokens, without their secrets."""
    matches: list[wire.MatchRecord]
    """Every match that it played."""
    chat: list[ChatRecord]
    """Every line that it said in a room."""


def collect(user: User) -> dict[str, object]:
    return {**to_builtins(_own_part(user)), **{key: part(user) for key, part in PARTS.items()}}


def _own_part(user: User) -> PersonalData:
    played = history.with_details(Match.objects.filter(players__user=user)).order_by("started_at")
    said = JournalEntry.objects.filter(
        room__in=user.visits.values("room"), seat__in=user.visits.values("seat"), kind=codec.kind_of(Chatted)
    )
    return PersonalData(
        profile=wire.profile(user, history.careers_of(user)),
        alias=user.alias,
        last_login=user.last_login,
        is_banned=user.is_banned,
        is_muted=user.is_muted,
        tokens=[TokenRecord(token.label, token.created_at, token.used_at) for token in user.tokens.all()],
        matches=[wire.record(match) for match in played.iterator(chunk_size=500)],
        chat=[
            ChatRecord(row.room_id, as_datetime(row.at), json.decode(row.data, type=Chatted).text)
            for row in said.order_by("at", "seq")
        ],
    )


def delete_account(request: HttpRequest, user: User, password: str) -> None:
    """At the user's own wish. Giving up their seat in mid-game is a loss, like any other leaving."""
    refuse_banned(user)  # or their chat, which is the evidence, would be erased
    if user.is_staff or user.is_superuser:  # or a hall could lose its only owner
        raise Refusal("is_staff", "an admin's account cannot be deleted: give up the staff rights first")
    if not user.is_guest:
        _confirm(request, user, password)
    wait_for(actions.expel, user.pk, Departure.LEFT)
    try:
        user.delete()
    except ProtectedError:
        raise Refusal("seated", "you have just taken another seat: try again") from None


def _confirm(request: HttpRequest, user: User, password: str) -> None:
    try:
        passwords.verify(request, user.username, password)
    except Refusal as refusal:
        if refusal.code == "wrong_password":
            raise Refusal("wrong_password", "the current password is wrong") from None
        raise


@receiver(pre_delete, sender=User)
def _make_anonymous(instance: User, **_: Any) -> None:
    """A receiver, so that a deletion in the admin or by `prune` erases as much as the user's own."""
    username = Concat(Value(anonymity.DELETED), Left("seat", anonymity.SEAT_LETTERS))
    instance.appearances.update(name=anonymity.ANONYMOUS, seated_as=username)
    about = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(User), object_id=instance.pk
    )
    about.update(object_repr=anonymity.ANONYMOUS)
    if (done_as_staff := LogEntry.objects.filter(user=instance)).exists():
        done_as_staff.update(user=_former_staff())
    AccessAttempt.objects.filter(username=instance.username_key).delete()


def _former_staff() -> User:
    """Django's log needs a user for each entry. Nobody can register this name, or sign in with it."""
    username = f"{anonymity.DELETED}staff"
    return User.objects.named(username) or User.objects.create_user(
        username, name=anonymity.ANONYMOUS, is_banned=True
    )
