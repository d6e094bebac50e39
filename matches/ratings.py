"""How a result moves ratings: openskill's Plackett-Luce model, on a scale that starts at 1500."""

import math
from collections.abc import Sequence
from statistics import fmean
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
    rank: int = 0
    """From 1, and equals share one."""


START = Skill(1500.0, 250.0)
PROVISIONAL_MATCHES = 5

_MODEL = PlackettLuce(
    mu=START.mean, sigma=START.deviation, beta=START.deviation / 2, tau=START.deviation / 100
)

Side = list[Entrant]


def rate(entrants: Sequence[Entrant], *, interrupted: bool) -> dict[str, Skill]:
    """The new skill of each seat that the match counts for, by the place of its side.

    The first never loses, the last never gains, and leaving never pays.
    """
    by_side: dict[int | str, Side] = {}
    for entrant in entrants:
        by_side.setdefault(entrant.seat if entrant.side is None else entrant.side, []).append(entrant)
    sides = list(by_side.values())
    places = _places(sides)
    skills = {} if interrupted else _by_place(sides, places)
    for index, side in enumerate(sides):
        if leavers := [entrant for entrant in side if entrant.left]:
            others = places if interrupted else _strongest_first(sides)
            as_last = _after(sides, [*others[:index], len(sides), *others[index + 1 :]])
            skills |= {entrant.seat: _no_gain(entrant, as_last[entrant.seat]) for entrant in leavers}
    return skills


def _by_place(sides: list[Side], places: list[int]) -> dict[str, Skill]:
    """Left to itself, the model would raise a weak player for sharing the last place with a strong one."""
    entrants = [entrant for side in sides for entrant in side]
    contested = {place for side, place in zip(sides, places, strict=True) if not _has_left(side)}
    if len(contested) < 2 and not any(entrant.won for entrant in entrants):
        # Nobody who stayed has beaten anybody. That is a draw, unless a leaver's hand won.
        return {} if any(entrant.left for entrant in entrants) else _after(sides, places)
    skills = _after(sides, places)
    for side, place in zip(sides, places, strict=True):
        for entrant in side:
            if entrant.won or place == 0:
                skills[entrant.seat] = _no_loss(entrant, skills[entrant.seat])
            elif place == max(places):
                skills[entrant.seat] = _no_gain(entrant, skills[entrant.seat])
    return skills


def _no_loss(entrant: Entrant, after: Skill) -> Skill:
    return after._replace(mean=max(after.mean, entrant.skill.mean))


def _no_gain(entrant: Entrant, after: Skill) -> Skill:
    return after._replace(mean=min(after.mean, entrant.skill.mean))


def _has_left(side: Side) -> bool:
    return all(entrant.left for entrant in side)


def _places(sides: list[Side]) -> list[int]:
    """From 0. Partners share the place of the best of them who stayed."""
    finishes = [
        min((True, True, 0) if each.left else (False, not each.won, each.rank) for each in side)
        for side in sides
    ]
    return [sorted(finishes).index(finish) for finish in finishes]


def _strongest_first(sides: list[Side]) -> list[int]:
    """The places in which coming last costs the most, so that no way of playing on would have cost more."""
    order = sorted(range(len(sides)), key=lambda index: -fmean(each.skill.mean for each in sides[index]))
    return [order.index(index) for index in range(len(sides))]


def _after(sides: list[Side], ranks: list[int]) -> dict[str, Skill]:
    """Sides count as evenly matched whatever their sizes, so one player against two moves twice as far."""
    if len(sides) < 2:
        return {entrant.seat: entrant.skill for entrant in sides[0]}
    size = math.lcm(*map(len, sides))
    teams = [[_MODEL.rating(*entrant.skill) for entrant in side * (size // len(side))] for side in sides]
    return {
        entrant.seat: Skill(entrant.skill.mean + (new.mu - entrant.skill.mean) * size / len(side), new.sigma)
        for side, team in zip(sides, _MODEL.rate(teams, ranks=list(ranks)), strict=True)
        for entrant, new in zip(side, team, strict=False)
    }
