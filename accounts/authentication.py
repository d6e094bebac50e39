"""DRF's two ways of knowing a caller: a Bearer token from anywhere, the session from our own pages."""

from rest_framework import authentication, exceptions
from rest_framework.request import Request

from accounts import callers
from accounts.address import is_own_origin
from accounts.models import Token, User
from gamehall.refusal import Refusal


class BearerToken(authentication.BaseAuthentication):
    even_if_banned = False

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        secret = callers.bearer(request.headers.get("Authorization", ""))
        if secret is None:
            return None
        token = callers.valid_token(secret, even_if_banned=self.even_if_banned)
        return token.user, token


class BearerTokenEvenIfBanned(BearerToken):
    even_if_banned = True


class OwnSession(authentication.SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[User, None] | None:
        origin = request.headers.get("Origin")
        if origin is not None and not is_own_origin(origin, request.get_host()):
            return None
        caller = callers.by_session(request)
        if caller is None:
            return None
        try:
            self.enforce_csrf(request._request)  # type: ignore[arg-type]  # DRF's would parse the body
        except exceptions.PermissionDenied:
            raise Refusal(
                "csrf_failed", "the session needs a valid X-CSRFToken header: reload the page, or use a token"
            ) from None
        return caller.user, None
