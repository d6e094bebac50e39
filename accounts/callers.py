"""Turn a token or a session into the caller it stands for."""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone

from accounts import sanctions
from accounts.models import Token, User
from accounts.signals import credential_of
from gamehall.refusal import Refusal

# Noting every use would put a write in front of every request and every reconnection.
_USE_NOTED_EVERY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Caller:
    user: User
    credential: str
    """Names the token or session, as ``access_revoked`` does. Unlike them, it is no secret."""


def bearer(authorization: str) -> str | None:
    """The token in an Authorization header. Basic credentials are for a proxy in front of us."""
    scheme, _, secret = authorization.strip().partition(" ")
    if scheme.lower() in ("", "basic"):
        return None
    if scheme.lower() != "bearer":
        raise Refusal("unauthorized", "send the token as Authorization: Bearer followed by the token")
    return secret


def valid_token(secret: str, *, even_if_banned: bool = False) -> Token:
    token = Token.objects.select_related("user").filter(digest=Token.digest_of(secret.strip())).first()
    if token is None:
        raise Refusal("unauthorized", "the token is not valid: sign in again")
    if not even_if_banned:
        refuse_banned(token.user)
    # The room server must know at once that a named guest has shown their token.
    is_first_use = token.user.alias and token.used_at <= token.created_at
    if (now := timezone.now()) - token.used_at > _USE_NOTED_EVERY or is_first_use:
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token


def by_token(secret: str) -> Caller:
    token = valid_token(secret)
    return Caller(token.user, token.credential)


def by_session(request: HttpRequest) -> Caller | None:
    """An expired cookie is no error, since a browser sends it unasked: the caller is then anonymous."""
    user = auth.get_user(request)
    if not isinstance(user, User):
        return None
    refuse_banned(user)
    return Caller(user, credential_of(request.session))


def banned() -> Refusal:
    return Refusal("banned", "this account is banned")


def refuse_banned(user: User) -> None:
    if user.is_banned:
        raise sanctions.ban_of(user)
