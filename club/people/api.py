"""The REST routes that list people and invite them."""

from rest_framework.request import Request

from accounts.api import signed_in
from accounts.envelope import Endpoint, takes
from club.api import Somebody
from club.people import invites, listing
from gamehall.fields import Reference, Wire
from gamehall.refusal import Refusal


class PeopleList(Wire, frozen=True):
    """In a members' hall, every member. Elsewhere, those whom the caller has played with."""

    people: list[listing.KnownPerson]
    """Those who are online first, and 1,000 at most."""


class OwnPresence(Wire, frozen=True):
    """Whether others see that the caller is online."""

    is_hidden: bool
    """Lists of people show the caller as offline."""


class NewInvite(Somebody, frozen=True):
    """Whom to invite, and to either a room or a party that the caller is in."""

    room: Reference = ""
    """The room's id or invite code."""
    party: Reference = ""
    """The party's id or invite code."""


class People(Endpoint):
    @takes(gives=PeopleList)
    def get(self, request: Request) -> PeopleList:
        """List the people whom the caller may invite, and who is online."""
        return PeopleList(listing.people_for(signed_in(request)))


class Presence(Endpoint):
    @takes(gives=OwnPresence)
    def get(self, request: Request) -> OwnPresence:
        """Say whether the caller hides that they are online."""
        return OwnPresence(listing.is_hidden(signed_in(request)))

    @takes(body=OwnPresence, gives=OwnPresence)
    def post(self, request: Request, body: OwnPresence) -> OwnPresence:
        """Hide that the caller is online, or show it again."""
        listing.hide(signed_in(request), body.is_hidden)
        return body


class Invites(Endpoint):
    @takes(body=NewInvite)
    def post(self, request: Request, body: NewInvite) -> None:
        """Invite somebody on the caller's list. They get a notice, and need no password for a day."""
        sender = signed_in(request)
        if bool(body.room) == bool(body.party):
            raise Refusal("invalid_message", "give either a room or a party")
        target = invites.to_room(sender, body.room) if body.room else invites.to_party(sender, body.party)
        invites.send(sender, body.username, target)
