"""The REST route /api/queue."""

from rest_framework.request import Request

from accounts.api import signed_in
from accounts.envelope import Endpoint, takes
from club.quickmatch import matchmaker, tickets
from club.quickmatch.tickets import QueueStatus, TicketRequest
from rooms.live.blocking import wait_for


class Queue(Endpoint):
    @takes(body=TicketRequest, gives=QueueStatus)
    def post(self, request: Request, body: TicketRequest) -> QueueStatus:
        """Join a game's queue. A user has one ticket, so asking again changes nothing."""
        return wait_for(matchmaker.join, signed_in(request), body)

    @takes(gives=QueueStatus)
    def get(self, request: Request) -> QueueStatus:
        """See the outcome. Ask every second or so: a ticket not asked about for a minute is passed over."""
        return tickets.status(signed_in(request))

    @takes(gives=QueueStatus)
    def delete(self, request: Request) -> QueueStatus:
        """Withdraw. Whoever has been matched already keeps the seat."""
        return tickets.withdraw(signed_in(request))
