"""The REST routes of Web Push."""

from typing import Annotated

from django.utils.translation import get_language
from msgspec import Meta
from rest_framework.request import Request

from accounts.api import signed_in
from accounts.envelope import Endpoint, takes
from accounts.models import Token
from accounts.signals import credential_of
from club.notices import devices, vapid
from club.notices.notice import KindName
from club.notices.subscriptions import DeviceAddress, Subscription
from gamehall.fields import Wire


class PushKey(Wire, frozen=True):
    """What a browser needs to subscribe."""

    public_key: str
    """The hall's VAPID key in base64url: the `applicationServerKey`."""


class PushKinds(Wire, frozen=True):
    """The kinds of notice that are pushed to a user's devices."""

    kinds: Annotated[list[KindName], Meta(max_length=16)]
    """At first, all of them."""


class Push(Endpoint):
    @takes(gives=PushKey)
    def get(self, request: Request) -> PushKey:
        """Get the key that the hall signs its pushes with."""
        return PushKey(vapid.public_key())

    @takes(body=Subscription)
    def post(self, request: Request, body: Subscription) -> None:
        """Add one of the caller's devices. It gets notices in this request's language, until a sign-out."""
        user, token = signed_in(request), request.auth
        credential = token.credential if isinstance(token, Token) else credential_of(request.session)
        devices.add(user, credential, get_language(), body)

    @takes(body=DeviceAddress)
    def delete(self, request: Request, body: DeviceAddress) -> None:
        """Remove one of the caller's devices."""
        signed_in(request).devices.filter(endpoint=body.endpoint).delete()


class Kinds(Endpoint):
    @takes(gives=PushKinds)
    def get(self, request: Request) -> PushKinds:
        """List the kinds of notice that are pushed to the caller."""
        return PushKinds(devices.wanted_kinds(signed_in(request)))

    @takes(body=PushKinds, gives=PushKinds)
    def post(self, request: Request, body: PushKinds) -> PushKinds:
        """Choose the kinds of notice that are pushed to the caller."""
        devices.choose_kinds(user := signed_in(request), body.kinds)
        return PushKinds(devices.wanted_kinds(user))
