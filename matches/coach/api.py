"""The coach's REST routes."""

from rest_framework.request import Request

from accounts import address
from accounts.envelope import Endpoint, takes
from gamehall.fields import Name, Reference, Wire
from matches import history
from matches.coach import practice, reviews, wire
from rooms import actions
from rooms.api import Seated, seat_caller
from rooms.live.blocking import wait_for


class ReviewQuery(Wire, frozen=True):
    seat: Reference
    """The `seat` of one of the match's players."""


class RetryRequest(ReviewQuery, frozen=True):
    step: int
    """An index into the replay's steps. Play goes on from just before it."""
    player_name: Name | None = None
    """The name at this table. With no credentials it is required, and makes a guest."""


class MatchReview(Endpoint):
    @takes(query=ReviewQuery, gives=wire.Review)
    def get(self, request: Request, match: str, query: ReviewQuery) -> wire.Review:
        """One player's moves, judged from what they could see. The first request starts the work."""
        found = history.find_match(match, request.user)
        return reviews.ask_for(found, query.seat, address.of_request(request))


class MatchRetry(Endpoint):
    @takes(body=RetryRequest, gives=Seated)
    def post(self, request: Request, match: str, body: RetryRequest) -> Seated:
        """Open an unrated room that plays on from a step of a finished match, against bots."""
        found = history.find_match(match, request.user)
        new = practice.retry_room(found, body.step, body.seat, body.player_name)
        return seat_caller(
            request,
            request.user,
            body.player_name,
            lambda user, at: wait_for(actions.create_room, user, new, at),
        )
