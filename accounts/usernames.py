"""What a username may be, and when two are the same."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError

from gamehall import fields
from gamehall.refusal import Refusal

MAX_LENGTH = 64
# Unicode files these under letters and marks, but they draw nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def normalise(typed: str) -> str:
    """The username as it is shown: trimmed, with full-width and other look-alike forms folded."""
    return fields.normalise("NFKC", fields.tidy(typed))


def key(typed: str) -> str:
    """The form in which usernames are compared."""
    return fields.normalise("NFKC", normalise(typed).casefold())


def check(username: str) -> None:
    """Refuse a normalised username that could not stand as one segment of a URL's path."""
    if len(username) > MAX_LENGTH:
        raise Refusal(
            "invalid_message",
            "%(field)s is too long: the limit is %(limit)s characters",
            field="username",
            limit=MAX_LENGTH,
        )
    allowed = all(char in "_-." or unicodedata.category(char)[0] in "LMN" for char in username)
    if not allowed or _BLANK.search(username):
        raise Refusal("invalid_username", "a username may hold only letters, digits and _ - . with no spaces")
    if not (username[:1].isalnum() or username.startswith("_")):
        raise Refusal("invalid_username", "a username must start with a letter, a digit or _")


def validate(username: str) -> None:
    """``check`` as a model validator, for the admin and ``createsuperuser``."""
    try:
        check(normalise(username))
    except Refusal as refusal:
        raise ValidationError(refusal.text, code=refusal.code) from None


def for_guest() -> str:
    return "guest-" + "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))
