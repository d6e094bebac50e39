"""How a result moves ratings: openskill's Plackett-Luce model, on a scale that starts at 1500."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    mean: float
    deviation: float


class Entrant(NamedTuple):
    seat: str
    skill: Skill
    team: int | None = None
    won: bool = False
    left: bool = False


START = Skill(1500.0, 250.0)
PROVISIONAL_MATCHES = 5

_MODEL = PlackettLuce(
    mu=START.mean, sigma=START.deviation, beta=START.deviation / 2, tau=START.deviation / 100
)
_FIRST, _BEATEN, _GONE, _LAST = range(4)

Side = list[Entrant]


def rate(entrants: Sequence[Entrant], *, interrupted: bool) -> dict[str, Skill]:
    """The new skill of each seat that the match counts for.

    A leaver is rated as if their side had come last, whatever it went on to do. An interrupted match counts
    for its leavers alone.
    """
    by_team: dict[int | str, Side] = {}
    for entrant in entrants:
        by_team.setdefault(entrant.seat if entrant.team is None else entrant.team, []).append(entrant)
    sides = list(by_team.values())
    ranks = [_rank(side) for side in sides]
    skills = {} if interrupted else _after(sides, ranks)
    for index, side in enumerate(sides):
        if leavers := [entrant.seat for entrant in side if entrant.left]:
            as_last = _after(sides, [*ranks[:index], _LAST, *ranks[index + 1 :]])
            skills |= {seat: as_last[seat] for seat in leavers}
    return skills


def _rank(side: Side) -> int:
    if all(entrant.left for entrant in side):
        return _GONE
    return _FIRST if any(entrant.won for entrant in side) else _BEATEN


def _after(sides: list[Side], ranks: list[int]) -> dict[str, Skill]:
    teams = [[_MODEL.rating(*entrant.skill) for entrant in side] for side in sides]
    return {
        entrant.seat: Skill(rating.mu, rating.sigma)
        for side, team in zip(sides, _MODEL.rate(teams, ranks=list(ranks)), strict=True)
        for entrant, rating in zip(side, team, strict=True)
    }
