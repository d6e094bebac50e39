"""The REST routes that report and block a player."""

from typing import Annotated

from msgspec import Meta
from rest_framework.request import Request

from accounts import address, blocks
from accounts.api import signed_in
from accounts.envelope import Endpoint, takes
from accounts.models import User
from club import reports
from club.models import MAX_REPORT_REASON
from gamehall.fields import Name, Reference, Wire, tidy
from matches.history import find_user


class Somebody(Wire, frozen=True):
    """Another player."""

    username: Name
    """Their username, which is not their name at the table."""


class NewReport(Somebody, frozen=True):
    """A complaint for the hall's admins."""

    reason: Annotated[str, Meta(min_length=1, max_length=MAX_REPORT_REASON, extra={"tidy": tidy})]
    """What happened."""
    room_id: Reference = ""
    """The room where it happened, whose latest chat goes with the report."""
    party_id: Reference = ""
    """The party where it happened, whose latest chat goes with the report."""


class BlockedPlayer(Somebody, frozen=True):
    """Somebody whom the caller has blocked."""

    name: str
    """Their name at the table."""


class BlockList(Wire, frozen=True):
    """Everyone whom the caller has blocked."""

    blocked: list[BlockedPlayer]
    """The latest first."""


class Reports(Endpoint):
    @takes(body=NewReport)
    def post(self, request: Request, body: NewReport) -> None:
        """Report a player to the admins, with the chat around this moment. The player is not told."""
        reporter, source = signed_in(request), address.of_request(request)
        reports.make(
            reporter,
            find_user(body.username),
            body.reason,
            source,
            room_id=body.room_id,
            party_id=body.party_id,
        )


class Blocks(Endpoint):
    @takes(gives=BlockList)
    def get(self, request: Request) -> BlockList:
        """List the players whom the caller has blocked."""
        return _list_of(signed_in(request))

    @takes(body=Somebody, gives=BlockList)
    def post(self, request: Request, body: Somebody) -> BlockList:
        """Block a player: their chat is hidden, and they stay out of the caller's rooms and quick matches."""
        blocks.block(user := signed_in(request), find_user(body.username))
        return _changed(user)

    @takes(body=Somebody, gives=BlockList)
    def delete(self, request: Request, body: Somebody) -> BlockList:
        """Lift a block."""
        blocks.unblock(user := signed_in(request), find_user(body.username))
        return _changed(user)


def _changed(user: User) -> BlockList:
    blocks.refresh()
    return _list_of(user)


def _list_of(user: User) -> BlockList:
    return BlockList([BlockedPlayer(each.username, each.name) for each in blocks.blocked_players(user)])
