"""The REST routes under /api/doudizhu."""

from typing import Annotated

from msgspec import Meta, Struct
from rest_framework.request import Request

from accounts import address
from accounts.envelope import Endpoint, takes
from cards.doudizhu import notation
from cards.doudizhu.solver import Verdict
from gamehall.refusal import Refusal
from matches.puzzles import analysis

Cards = Annotated[str, Meta(max_length=200)]
"""Cards as text, such as "3455KK"."""


class PositionRequest(Struct, frozen=True, rename="camel"):
    """An endgame of two open hands."""

    hands: list[Cards]
    """The mover's, then the opponent's."""
    to_beat: Cards = ""
    """What the opponent has just played. With none, the mover leads."""
    trios: bool = False
    """Whether a trio may be played alone or with a pair."""

    def position(self) -> notation.Position:
        if len(self.hands) != 2:
            raise Refusal("invalid_message", "hands must hold two hands: the mover's, then the opponent's")
        return notation.read_position(self.hands[0], self.hands[1], self.to_beat, self.trios)


class Solution(Struct, frozen=True):
    """How a position ends with best play."""

    winner: int | None
    """0 for the mover, 1 for the opponent, or null if the search gave up."""
    move: str | None
    """The mover's cards as text, `pass`, or null if there is no move to name."""


class Solve(Endpoint):
    @takes(body=PositionRequest, gives=Solution)
    def post(self, request: Request, body: PositionRequest) -> Solution:
        """Who wins with both hands open, and the mover's winning move if there is one."""
        return _solution(analysis.solve(body.position(), address.of_request(request)))


class BestMove(Endpoint):
    @takes(body=PositionRequest, gives=Solution)
    def post(self, request: Request, body: PositionRequest) -> Solution:
        """Perfect play in a small position: a winning move, or else the most stubborn one."""
        return _solution(analysis.best_move(body.position(), address.of_request(request)))


def _solution(verdict: Verdict) -> Solution:
    return Solution(verdict.winner, None if verdict.move is None else notation.write_move(verdict.move))
