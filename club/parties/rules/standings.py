"""The standings that follow from the rounds so far.

A win, a bye or a knockout's walkover is a point, and a duplicate round gives a share of one. Ties go to
whoever attended more rounds, so that staying away never pays and those who never played are last; then to the
higher score; then to the stronger opponents.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from club.parties.rules import knockout
from club.parties.rules.parts import Part, by_round, tablemates
from club.parties.rules.points import Exact, rounded


class Row(NamedTuple):
    member: int
    rank: int
    points: float
    attended: int
    score: int
    opponents_points: float
    played: int
    won: int


def standings(members: Sequence[int], parts: Sequence[Part]) -> list[Row]:
    """Best first. Equals share a rank, and keep the order of ``members``."""
    points, faced = (defaultdict[int, Exact](int) for _ in range(2))
    attended, score, played, won = (Counter[int]() for _ in range(4))
    for of_round in by_round(parts).values():
        for_a_bye = _score_of_a_bye(of_round)
        for part in of_round:
            points[part.member] += part.points
            attended[part.member] += part.attended
            score[part.member] += for_a_bye if part.is_bye and part.attended else part.score
            played[part.member] += part.played
            won[part.member] += part.won
    for each in knockout.all_in(parts):
        if each.is_walkover and each.champion is not None:
            points[each.champion] += 1
    for one, other in tablemates(parts):
        if one.played and (not one.side or one.side != other.side):
            faced[one.member] += points[other.member]
    merit = {
        member: (rounded(points[member]), attended[member], score[member], rounded(faced[member]))
        for member in members
    }
    first_with: dict[tuple[float, int, int, float], int] = {}
    return [
        Row(member, first_with.setdefault(merit[member], place), *merit[member], played[member], won[member])
        for place, member in enumerate(sorted(members, key=merit.__getitem__, reverse=True), 1)
    ]


def _score_of_a_bye(of_round: Sequence[Part]) -> int:
    """0, unless that would beat a winner of the round, as in a game where every score is a penalty."""
    return min([0, *(part.score for part in of_round if part.won)])
