"""Seat partners opposite each other."""

from collections.abc import Sequence
from itertools import cycle, permutations

from gamehall.table import Seat


def seat_in_turns(seats: Sequence[Seat], teams: Sequence[int]) -> dict[str, str]:
    """Each seat's side, in an order of play in which the sides take turns.

    That is the joining order, or the nearest one that keeps everybody on the team that the host gave them.
    """
    for order in permutations(seats):
        for turns in permutations(teams):
            placed = list(zip(order, cycle(turns)))
            if all(seat.team in (None, team) for seat, team in placed):
                return {seat.id: str(team) for seat, team in placed}
    raise ValueError("the teams are not of one size")
