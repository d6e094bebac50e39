"""The REST routes under /api/auth."""

import msgspec
from django.contrib import auth
from rest_framework.request import Request

from accounts import actions, passwords, seats
from accounts.models import Token, User
from accounts.seats import HeldSeat
from gamehall.fields import Name, Password
from gamehall.refusal import Refusal
from intake import address
from intake.envelope import Endpoint, takes


class Credentials(msgspec.Struct, frozen=True):
    username: Name
    password: Password


class NewAccount(Credentials, frozen=True):
    name: Name | None = None


class NewGuest(msgspec.Struct, frozen=True):
    name: Name


class Admission(msgspec.Struct, frozen=True):
    username: str
    name: str
    token: str


class Profile(msgspec.Struct, frozen=True, rename="camel"):
    username: str
    name: str
    is_guest: bool
    seat: HeldSeat | None


def signed_in(request: Request) -> User:
    """The caller of a route that needs one."""
    if not isinstance(request.user, User):
        raise Refusal("unauthorized", "a token is required: sign in first")
    return request.user


def _admit(user: User) -> Admission:
    return Admission(user.username, user.name, actions.issue_token(user))


class Register(Endpoint):
    @takes(body=NewAccount, gives=Admission)
    def post(self, request: Request, body: NewAccount) -> Admission:
        """Make an account. A guest who sends their credentials becomes it, and keeps their history."""
        guest = request.user if isinstance(request.user, User) and request.user.is_guest else None
        user = actions.register(body.username, body.password, address.of_request(request), body.name, guest)
        if guest and request.auth is None:
            actions.keep_session(request, user)
        return _admit(user)


class Login(Endpoint):
    authentication_classes = ()  # an app whose token was revoked comes here, still sending it

    @takes(body=Credentials, gives=Admission)
    def post(self, request: Request, body: Credentials) -> Admission:
        """Exchange a username and password for a new token."""
        return _admit(passwords.verify(request, body.username, body.password))


class Guest(Endpoint):
    authentication_classes = ()

    @takes(body=NewGuest, gives=Admission)
    def post(self, request: Request, body: NewGuest) -> Admission:
        """Play with only a name. The username is generated."""
        return _admit(actions.create_guest(body.name, address.of_request(request)))


class Logout(Endpoint):
    @takes()
    def post(self, request: Request) -> None:
        """Revoke the token or session that made this call, and close the sockets it opened."""
        signed_in(request)
        if isinstance(request.auth, Token):
            actions.revoke_token(request.auth)
        else:
            auth.logout(request)


class Me(Endpoint):
    @takes(gives=Profile)
    def get(self, request: Request) -> Profile:
        """The caller and the seat they hold, so that a restarted app finds its game."""
        user = signed_in(request)
        return Profile(user.username, user.name, user.is_guest, seats.held_by(user))
