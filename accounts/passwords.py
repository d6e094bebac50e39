"""What a password must be, and the one guarded place where it is checked."""

from functools import cache

from axes.handlers.proxy import AxesProxyHandler
from django.contrib import auth
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.password_validation import CommonPasswordValidator
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts import address, limits, usernames
from accounts.callers import refuse_banned
from accounts.models import User
from gamehall import fields
from gamehall.refusal import Refusal

MIN_LENGTH = 8
BACKEND = "accounts.passwords.Backend"
_LOCKOUT_NAME_LENGTH = 255  # the width of axes's column


def check_new(password: str, username: str) -> None:
    if len(password) < MIN_LENGTH:
        raise Refusal("weak_password", "the password needs at least %(limit)s characters", limit=MIN_LENGTH)
    if usernames.key(password) == usernames.key(username):
        raise Refusal("weak_password", "the password must differ from the username")
    if usernames.key(password) in _common_passwords():
        raise Refusal("weak_password", "that password is among the most common, and so easy to guess")


@cache
def _common_passwords() -> set[str]:
    return CommonPasswordValidator().passwords


def verify(request: HttpRequest, username: str, password: str, *, even_if_banned: bool = False) -> User:
    """The user with that name and password. It hashes, so it blocks.

    It has two guards. Axes keeps the lockout in the database, where it outlives a restart and staff can
    lift it. But it looks before the hash and counts after, so `limits.guessing` makes racing guesses queue.
    """
    key, source = usernames.key(username)[:_LOCKOUT_NAME_LENGTH], address.of_request(request)
    # Axes stores the query and the form of a failed request, where a password may stand under any name.
    attempt = HttpRequest()
    attempt.META = {"REMOTE_ADDR": source, "PATH_INFO": request.path_info}
    with limits.guessing(f"user:{key}", source, source):
        if not AxesProxyHandler.is_allowed(attempt, {"username": key}):
            raise limits.too_many_guesses()
        user = auth.authenticate(attempt, username=key, password=password)
        if not isinstance(user, User):
            raise Refusal("wrong_password", "wrong username or password")
    AxesProxyHandler.reset_attempts(ip_address=source, username=key)
    if not even_if_banned:
        refuse_banned(user)
    return user


class Validator:
    """The same rules for the admin, ``createsuperuser`` and ``changepassword``."""

    def validate(self, password: str, user: User | None = None) -> None:
        try:
            check_new(fields.read_one(password, fields.Password, "password"), user.username if user else "")
        except Refusal as refusal:
            raise ValidationError(refusal.text, code=refusal.code) from None

    def get_help_text(self) -> str:
        text = gettext("At least %(limit)s characters, and neither the username nor a common password.")
        return text % {"limit": MIN_LENGTH}


class Backend(ModelBackend):
    def user_can_authenticate(self, user: object) -> bool:
        """A banned user is still recognised, so that they can be told why they are refused."""
        return True
