"""The REST route /api/queue."""

from typing import Literal

from django.utils import timezone
from rest_framework.request import Request

from accounts.api import signed_in
from gamehall.fields import Name, Wire
from intake.envelope import Endpoint, takes
from quickmatch import actions
from quickmatch.rules import BOTS_AFTER_SECONDS


class TicketRequest(Wire, frozen=True):
    game_id: Name
    bots: bool = False
    """Stop waiting: play now with whoever is queueing, and bots in the other seats."""


class QueueStatus(Wire, frozen=True):
    status: Literal["idle", "waiting", "matched"]
    game_id: str | None = None
    waited_seconds: int = 0
    bots_offered: bool = False
    room_id: str | None = None
    player_id: str | None = None


class Queue(Endpoint):
    @takes(body=TicketRequest, gives=QueueStatus)
    def post(self, request: Request, body: TicketRequest) -> QueueStatus:
        """Join a game's queue. A user has one ticket, so asking again changes nothing."""
        return _status(actions.join(signed_in(request), body.game_id, body.bots))

    @takes(gives=QueueStatus)
    def get(self, request: Request) -> QueueStatus:
        """See the outcome. Ask every second or so: a ticket not asked about for a minute is passed over."""
        return _status(actions.check(signed_in(request)))

    @takes(gives=QueueStatus)
    def delete(self, request: Request) -> QueueStatus:
        """Withdraw. Whoever has been matched already keeps the seat."""
        return _status(actions.withdraw(signed_in(request)))


def _status(standing: actions.Standing) -> QueueStatus:
    ticket, seat = standing
    if ticket is None:
        return QueueStatus("idle")
    if seat:
        return QueueStatus("matched", ticket.game_id, room_id=seat.room_id, player_id=seat.player_id)
    waited = int((timezone.now() - ticket.joined_at).total_seconds())
    return QueueStatus("waiting", ticket.game_id, waited, bots_offered=waited >= BOTS_AFTER_SECONDS)
