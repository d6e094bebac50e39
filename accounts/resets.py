"""Links that set a new password once. Django's token dies with the old password, a sign-in, or a day."""

from axes.handlers.proxy import AxesProxyHandler
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.urls import reverse

from accounts import passwords
from accounts.callers import refuse_banned
from accounts.models import User
from gamehall.refusal import Refusal


def path_for(user: User) -> str:
    if user.is_guest:
        raise Refusal("is_guest", "a guest has no password: invite them to register instead")
    return reverse("accounts:reset", args=[user.pk, default_token_generator.make_token(user)])


def owner_of(user_id: int, token: str) -> User:
    user = User.objects.filter(pk=user_id).first()
    if user is None or not default_token_generator.check_token(user, token):
        raise _spent()
    refuse_banned(user)
    return user


def spend(user: User, password: str) -> None:
    """Saving the password revokes the user's tokens, sessions and sockets."""
    passwords.check_new(password, user.username)
    unchanged = User.objects.filter(pk=user.pk, password=user.password)
    user.set_password(password)
    with transaction.atomic():
        if not unchanged.select_for_update().exists():
            raise _spent()
        user.save(update_fields=["password"])
    AxesProxyHandler.reset_attempts(username=user.username_key)


def _spent() -> Refusal:
    return Refusal("bad_link", "this link has been used, or is more than a day old: ask for a new one")
