"""The REST routes under /api/auth."""

from typing import Annotated

from django.contrib import auth
from msgspec import Meta
from rest_framework.request import Request

from accounts import actions, address, passwords, seats
from accounts.envelope import Endpoint, takes
from accounts.models import Token, User
from accounts.seats import HeldSeat
from gamehall.fields import Name, Password, Wire, tidy
from gamehall.refusal import Refusal

InvitationCode = Annotated[str, Meta(max_length=300, extra={"tidy": tidy})]


class Credentials(Wire, frozen=True):
    """What an account signs in with."""

    username: Name
    """Letter case and width do not matter."""
    password: Password
    """Of 8 to 128 characters. A new one is neither the username nor a common password."""


class NewAccount(Credentials, frozen=True):
    """An account to make."""

    name: Name | None = None
    """The name shown at the table, which is otherwise the username, or the guest's own."""
    invitation: InvitationCode = ""
    """The code at the end of an invitation's link. A members' hall needs one."""
    is_program: bool = False
    """Declares the account a program, for good."""


class NewGuest(Wire, frozen=True):
    """A guest to make."""

    name: Name
    """The name shown at the table."""
    is_program: bool = False
    """Declares the guest a program, for good."""


class Admission(Wire, frozen=True):
    """A user, and a new token of theirs."""

    username: str
    """As it is spelt in records and at tables."""
    name: str
    """The name shown at the table."""
    token: str
    """The Bearer token for REST and `?token=` for sockets, which is shown only this once."""


class Identity(Wire, frozen=True):
    """Who the caller is, and where they sit."""

    username: str
    """The caller's unique name."""
    name: str
    """The name shown at the table."""
    is_guest: bool
    """Whether the caller has no password, and so no rating."""
    is_program: bool
    """Whether the account has declared itself a program."""
    seat: HeldSeat | None
    """The seat that the caller holds, or null."""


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
        user = actions.register(
            body.username,
            body.password,
            address.of_request(request),
            body.name,
            guest,
            invitation_code=body.invitation,
            is_program=body.is_program,
        )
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
        return _admit(
            actions.create_guest(body.name, address.of_request(request), is_program=body.is_program)
        )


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
    @takes(gives=Identity)
    def get(self, request: Request) -> Identity:
        """The caller and the seat they hold, so that a restarted app finds its game."""
        user = signed_in(request)
        return Identity(user.username, user.name, user.is_guest, user.is_program, seats.held_by(user))


class DeclareProgram(Endpoint):
    @takes()
    def post(self, request: Request) -> None:
        """Declare the caller a program, for good: labelled at tables, and rated only against programs."""
        actions.declare_program(signed_in(request))
