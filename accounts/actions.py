"""Everything that changes an account. Every function here blocks."""

import secrets

from django.contrib import auth
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.http import HttpRequest

from accounts import access, invitations, limits, passwords, seats, usernames
from accounts.address import of_request
from accounts.callers import refuse_banned
from accounts.models import Token, User
from accounts.signals import revoke
from gamehall import fields
from gamehall.refusal import Refusal

MAX_TOKENS = 100


def create_guest(name: str, address: str, alias: str = "", *, is_program: bool = False) -> User:
    access.admit_guest()
    name = fields.read_one(name, fields.Name, "name")
    limits.spend(limits.NEW_USERS, address)
    return User.objects.create_user(
        usernames.for_guest(), name=name, alias=alias, is_guest=True, is_program=is_program
    )


def ensure_player(request: HttpRequest, name: str) -> User:
    """The page's user, or else a new guest of that name, signed in to the session."""
    if isinstance(request.user, User):
        refuse_banned(request.user)
        return request.user
    guest = create_guest(name, of_request(request))
    auth.login(request, guest, passwords.BACKEND)
    return guest


def keep_session(request: HttpRequest, user: User) -> None:
    """Keep this browser signed in now that ``user`` has a new password."""
    request.user = user
    auth.update_session_auth_hash(request, user)


def register(
    username: str,
    password: str,
    address: str,
    name: str | None = None,
    guest: User | None = None,
    *,
    invitation_code: str = "",
    is_program: bool = False,
) -> User:
    """Make an account. A ``guest`` becomes that account, and so keeps their matches."""
    invitation = invitations.find(invitation_code)  # first, or a stranger could learn who is a member
    user = prepare_account(username, password, address, guest)
    user.name, user.invitation = name or user.name, invitation
    user.is_program |= is_program
    with transaction.atomic():
        if invitation:
            invitations.spend(invitation)
        return save_account(user)


def prepare_account(username: str, password: str, address: str, guest: User | None = None) -> User:
    """Check the names and hash the password, which is too slow to do inside a transaction."""
    username = usernames.normalise(username)
    usernames.check(username)
    passwords.check_new(password, username)
    user = User.objects.get(pk=guest.pk) if guest else User()
    refuse_banned(user)
    refuse_taken(username, user)
    limits.spend(limits.NEW_USERS, address)
    user.username = username
    user.set_password(password)
    return user


def save_account(user: User) -> User:
    try:
        with transaction.atomic():
            User.objects.filter(alias=user.username).update(alias="")  # that userId now means this account
            if user.is_guest:
                return _upgrade(user)
            user.save()
    except IntegrityError:
        raise _taken() from None
    return user


def _upgrade(user: User) -> User:
    if not User.objects.select_for_update().filter(pk=user.pk, is_guest=True).exists():
        raise Refusal("already_registered", "this guest has already registered")
    if access.takes_guests():  # otherwise they cannot get to their table to leave it
        _refuse_seated(user)
    # Not save(), which would treat a first password as a changed one and revoke the guest's token.
    User.objects.filter(pk=user.pk).update(
        username=user.username,
        username_key=usernames.key(user.username),
        name=user.name,
        alias="",
        is_guest=False,
        is_program=user.is_program,
        invitation=user.invitation,
        password=user.password,
    )
    return User.objects.get(pk=user.pk)


def refuse_taken(username: str, claimant: User) -> None:
    others = User.objects.exclude(pk=claimant.pk or 0)
    if others.filter(username_key=usernames.key(username)).exists():
        raise _taken()
    # The room server shows a named guest under their alias: two people at a table cannot share it.
    if any(seats.held_by(guest) for guest in others.filter(alias=username)):
        raise _taken()


def _taken() -> Refusal:
    return Refusal("username_taken", "that username is taken")


def _refuse_seated(user: User) -> None:
    if seat := seats.held_by(user):
        raise Refusal(
            "seated", "names cannot change while you are seated: leave room %(room)s first", room=seat.room_id
        )


def rename(user: User, name: str) -> None:
    """Change the name shown at the table."""
    name = fields.read_one(name, fields.Name, "name")
    refuse_banned(user)
    if name != user.name:
        _refuse_seated(user)
        user.name = name
        user.save(update_fields=["name"])


def declare_program(user: User) -> None:
    """This cannot be undone, or a rating that a program earned would reach the people's leaderboard."""
    if not user.is_program:
        if seats.held_by(user):
            raise Refusal("seated", "leave your table first: the others sat down with a person")
        user.is_program = True
        user.save(update_fields=["is_program"])


def change_password(user: User, password: str, spared_credential: str | None = None) -> None:
    """Saving a password revokes the user's tokens, other sessions and their sockets."""
    passwords.check_new(password, user.username)
    user.spared_credential = spared_credential
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])


def issue_token(user: User, label: str = "") -> str:
    """A new token, which is never readable again."""
    refuse_banned(user)
    secret = secrets.token_hex(32)  # one double click selects it, and no shell takes it for an option
    token = Token.objects.create(user=user, digest=Token.digest_of(secret), label=label)
    # A client that signs in at every start must not fill the table. Labelled tokens go last.
    older = user.tokens.exclude(pk=token.pk).alias(unlabelled=Q(label=""))
    for stale in older.order_by("unlabelled", "-used_at", "-pk")[MAX_TOKENS - 1 :]:
        revoke_token(stale)
    return secret


def issue_labelled_token(user: User, label: str) -> str:
    """Labels are unique, so that a form that is sent twice makes only one token."""
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)
        if user.tokens.filter(label=label).exists():
            raise Refusal(
                "label_taken", "you already have a token of that name: revoke it, or choose another name"
            )
        return issue_token(user, label)


def revoke_token(token: Token) -> None:
    credential = token.credential
    token.delete()
    revoke(token.user_id, credential)


def revoke_tokens(user: User) -> None:
    """Delete all of a user's tokens and close all their sockets."""
    user.tokens.all().delete()
    revoke(user.pk)
