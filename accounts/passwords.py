"""What a password must be, and the one guarded place where it is checked."""

from typing import Any

from django.contrib import auth
from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts import usernames
from accounts.callers import refuse_banned
from accounts.models import User
from intake import address, limits
from intake.refusal import Refusal

MIN_LENGTH = 8
BACKEND = "accounts.passwords.Backend"


def check_new(password: str, username: str) -> None:
    if len(password) < MIN_LENGTH:
        raise Refusal("weak_password", "the password needs at least %(limit)s characters", limit=MIN_LENGTH)
    if usernames.key(password) == usernames.key(username):
        raise Refusal("weak_password", "the password must differ from the username")


def verify(request: HttpRequest, username: str, password: str) -> User:
    """The user with that name and password. It hashes, so it blocks."""
    key, source = usernames.key(username), address.of_request(request)
    with limits.guessing(f"user:{key}", source, source):
        user = auth.authenticate(request, username=key, password=password)
        if getattr(request, "axes_locked_out", False):
            # The caller words the refusal for its own page or protocol, in place of axes's middleware.
            request.axes_locked_out = False  # type: ignore[attr-defined]
            raise limits.too_many_guesses()
        if not isinstance(user, User):
            raise Refusal("wrong_password", "wrong username or password")
    refuse_banned(user)
    return user


def lockout_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """For axes: every spelling of a username shares one count."""
    return usernames.key((credentials or {}).get("username") or "")[:255]


class Backend(ModelBackend):
    def user_can_authenticate(self, user: object) -> bool:
        """A banned user is still recognised, so that they can be told why they are refused."""
        return True
