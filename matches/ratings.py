"""How a result moves ratings: openskill's Plackett-Luce model, on a scale that starts at 1500."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce


class Skill(NamedTuple):
    mean: float
    deviation: float


class Entrant(NamedTuple):
    seat: str
    skill: Skill
    side: str | int | None = None
    won: bool = False
    """Never true of one who left."""
    left: bool = False


START = Skill(1500.0, 250.0)
PROVISIONAL_MATCHES = 5

_MODEL = PlackettLuce(
    mu=START.mean, sigma=START.deviation, beta=START.deviation / 2, tau=START.deviation / 100
)
_FIRST, _BEATEN, _GONE, _LAST = range(4)

Side = list[Entrant]


def rate(entrants: Sequence[Entrant], *, interrupted: bool) -> dict[str, Skill]:
    """The new skill of each seat that the match counts for. A loser never gains, and a winner never loses.

    A leaver is rated as if their side had come last, whatever it went on to do. A match that nobody who
    stayed has won counts for its leavers alone, unless it was played out to a draw.
    """
    by_side: dict[int | str, Side] = {}
    for entrant in entrants:
        by_side.setdefault(entrant.seat if entrant.side is None else entrant.side, []).append(entrant)
    sides = list(by_side.values())
    ranks = [_rank(side) for side in sides]
    skills = {}
    if any(entrant.won for entrant in entrants):
        after = _after(sides, ranks)
        skills = {entrant.seat: _bounded(entrant, after[entrant.seat]) for entrant in entrants}
    elif not interrupted and not any(entrant.left for entrant in entrants):
        skills = _after(sides, ranks)
    for index, side in enumerate(sides):
        if leavers := [entrant for entrant in side if entrant.left]:
            as_last = _after(sides, [*ranks[:index], _LAST, *ranks[index + 1 :]])
            skills |= {entrant.seat: _bounded(entrant, as_last[entrant.seat]) for entrant in leavers}
    return skills


def _bounded(entrant: Entrant, after: Skill) -> Skill:
    """The model would raise a weak loser for tying with a strong one, or for beating a leaver."""
    bound = max if entrant.won else min
    return after._replace(mean=bound(after.mean, entrant.skill.mean))


def _rank(side: Side) -> int:
    if all(entrant.left for entrant in side):
        return _GONE
    return _FIRST if any(entrant.won for entrant in side) else _BEATEN


def _after(sides: list[Side], ranks: list[int]) -> dict[str, Skill]:
    """Sides are taken to be evenly matched whatever their sizes: one against two plays, and pays, for two."""
    if len(sides) < 2:
        return {entrant.seat: entrant.skill for entrant in sides[0]}
    size = math.lcm(*map(len, sides))
    teams = [[_MODEL.rating(*entrant.skill) for entrant in side * (size // len(side))] for side in sides]
    return {
        entrant.seat: Skill(entrant.skill.mean + (new.mu - entrant.skill.mean) * size / len(side), new.sigma)
        for side, team in zip(sides, _MODEL.rate(teams, ranks=list(ranks)), strict=True)
        for entrant, new in zip(side, team, strict=False)
    }
