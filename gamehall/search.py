"""The search that any game gets: imagine what is hidden, play each choice out, and compare the averages.

Every choice is tried in the same imagined worlds, so luck largely cancels out of their differences. Work is
bounded by counts and never by the clock, so a seed gives the same answer on any machine.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from gamehall.evaluation import Choice
from gamehall.moves import Move

WorldT = TypeVar("WorldT")

MOST_CHOICES = 13
MOST_WORLDS = 250
"""Both are for a budget of 1."""
FEWEST_WORLDS = 8
"""With fewer, the search has only a guess, and keeps to the game's rule of thumb."""
WORLDS_BETWEEN_CUTS = 16
CLEARLY_WORSE = 2.5
"""A choice that trails the leader by so many standard errors gets no more playouts."""
CAUTION = 0.5
"""A choice must lead the rule of thumb's by so many standard errors to replace it."""


class Lookahead(Protocol[WorldT]):
    """What the search needs of a game, for one seat in one position."""

    @property
    def steps(self) -> int:
        """How many steps of playouts a budget of 1 pays for."""

    def choices(self, rng: Random) -> Sequence[Sequence[Move]]:
        """The seat's moves, in groups that come to the same thing, with the most promising first."""

    def imagine(self, rng: Random) -> WorldT:
        """One way in which all that the seat cannot see may lie, and the luck that is still to come."""

    def play_out(self, world: WorldT, move: Move) -> tuple[float, int]:
        """What the move turns out to be worth, and how many steps that took. The world is left unchanged."""


class _Candidate(NamedTuple):
    moves: Sequence[Move]
    worths: list[float]
    """One for each world in which it was tried."""

    @property
    def mean(self) -> float:
        return sum(self.worths) / max(1, len(self.worths))

    def lead_over(self, other: "_Candidate") -> tuple[float, float]:
        """The mean difference over the worlds in which both were tried, and its standard error."""
        gaps = [ours - theirs for ours, theirs in zip(self.worths, other.worths, strict=False)]
        count = len(gaps)
        mean = sum(gaps) / max(1, count)
        if count < FEWEST_WORLDS:
            return mean, math.inf
        return mean, math.sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / (count - 1) / count)

    def surely_leads(self, other: "_Candidate", errors: float) -> bool:
        lead, noise = self.lead_over(other)
        return lead > errors * noise


def search(lookahead: Lookahead[WorldT], seed: int, budget: float, also: Move | None) -> list[Choice]:
    """The choices that were weighed, best first. ``also`` is among them, and is tried in every world."""
    rng = Random(seed)
    groups = lookahead.choices(rng)
    width = max(2, round(MOST_CHOICES * math.sqrt(budget))) if budget else 1
    chosen = [group for index, group in enumerate(groups) if index < width or also in group]
    if also is not None and not any(also in group for group in chosen):
        chosen.append([also])
    if len(groups) == len(chosen) == 1:
        return [Choice(move, 0) for move in chosen[0]]

    candidates = [_Candidate(group, []) for group in chosen]
    finalists = _race(lookahead, candidates, rng, budget, also)
    best, favourite = max(finalists, key=lambda each: each.mean), candidates[0]
    if favourite in finalists and not best.surely_leads(favourite, CAUTION):
        best = favourite

    choices = [Choice(move, best.mean, 0 if best.worths else math.inf) for move in best.moves]
    for each in candidates:
        if each is not best:
            lead, noise = best.lead_over(each)
            choices += [Choice(move, best.mean - max(0, lead), noise) for move in each.moves]
    return sorted(choices, key=lambda choice: -choice.worth)


def _race(
    lookahead: Lookahead[WorldT], racing: list[_Candidate], rng: Random, budget: float, also: Move | None
) -> list[_Candidate]:
    """Try the candidates in one world after another, and return those that never fell clearly behind."""
    steps_left = budget * lookahead.steps
    for worlds in range(1, math.ceil(budget * MOST_WORLDS) + 1):
        world = lookahead.imagine(rng)
        for each in racing:
            worth, steps = lookahead.play_out(world, each.moves[0])
            each.worths.append(worth)
            steps_left -= steps
        if worlds % WORLDS_BETWEEN_CUTS == 0:
            leader = max(racing, key=lambda each: each.mean)
            racing = [
                each for each in racing if also in each.moves or not leader.surely_leads(each, CLEARLY_WORSE)
            ]
        if steps_left <= 0 or len(racing) == 1:
            break
    return racing
