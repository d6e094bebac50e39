"""Splits hands into the runs and sets that are easiest to get rid of."""

from typing import NamedTuple

import numpy as np

from cards.doudizhu_kit.combinations import ROCKET, Kind
from cards.landlord.bot.catalogue import CARDS, KIND
from cards.landlord.bot.packing import RANKS, Floats, Ints, at_least, holds, pack, sets
from gamehall.cards import ACE, THREE

_RUN_KINDS = (Kind.STRAIGHT, Kind.PAIR_RUN)
_RUNS = CARDS[np.isin(KIND, _RUN_KINDS)]
_MAY_RUN = pack(range(THREE, ACE + 1))
_ROCKET = pack(ROCKET)

# What it costs to be rid of a run, and of one to four cards of each rank. High cards and bombs win the lead
# back, and a trio takes a loose card with it.
_RUN_BURDEN = 14
_SINGLE_BURDEN = (20, 20, 19, 19, 18, 17, 16, 15, 13, 11, 8, 4, -3, -6, -10, 0)
_SET_BURDEN = np.array(
    [(single, single - 3, single // 2 - 10, -20) for single in _SINGLE_BURDEN], np.float32
).reshape(4 * RANKS)
BURDEN = np.where(np.isin(KIND, _RUN_KINDS), _RUN_BURDEN, sets(CARDS) @ _SET_BURDEN)
"""By move, the burden that it takes off a hand whose plan it is part of."""


class Plans(NamedTuple):
    loose: Ints
    """The cards that are in no straight or run of pairs."""
    runs: Ints
    burden: Floats
    turns: Ints
    """How many plays empty the hand."""

    def rows(self, which: slice | Ints) -> "Plans":
        return Plans(self.loose[which], self.runs[which], self.burden[which], self.turns[which])


class Outlook(NamedTuple):
    """Some hands' plans, before and after each of their moves."""

    left: Ints
    before: Plans
    after: Plans


def outlook(hands: Ints, left: Ints) -> Outlook:
    plans = plan(np.concatenate([hands, left]))
    return Outlook(left, plans.rows(slice(len(hands))), plans.rows(slice(len(hands), None)))


def plan(hands: Ints) -> Plans:
    """Tries every way to take runs out of each hand."""
    owners, loose, last_run = np.arange(len(hands)), hands, np.zeros_like(hands)
    best, runs, burden = hands.copy(), np.zeros_like(hands), sets(hands) @ _SET_BURDEN
    taken = 0
    while len(going_on := np.flatnonzero(_has_run(loose))):
        rows, run = np.divmod(np.flatnonzero(holds(loose[going_on, None], _RUNS)), len(_RUNS))
        rows = going_on[rows]
        in_order = run >= last_run[rows]  # the same runs in another order would leave the same cards
        rows, last_run = rows[in_order], run[in_order]
        owners, loose, taken = owners[rows], loose[rows] - _RUNS[last_run], taken + 1
        cost = sets(loose) @ _SET_BURDEN + taken * _RUN_BURDEN
        np.minimum.at(burden, owners, cost)
        wins = cost == burden[owners]
        best[owners[wins]], runs[owners[wins]] = loose[wins], taken
    return Plans(best, runs, burden, runs + _turns_for_sets(best))


def _has_run(hands: Ints) -> Ints:
    ones, twos = at_least(hands, 1) & _MAY_RUN, at_least(hands, 2) & _MAY_RUN
    return ones & ones >> 4 & ones >> 8 & ones >> 12 & ones >> 16 | twos & twos >> 4 & twos >> 8


def _turns_for_sets(loose: Ints) -> Ints:
    held, three_or_more = at_least(loose, 1), at_least(loose, 3)
    trios, rocket = three_or_more - at_least(loose, 4), holds(loose, _ROCKET)
    small = np.bitwise_count(held - three_or_more) - 2 * rocket
    joined = np.bitwise_count(trios & (trios & _MAY_RUN) >> 4)  # into planes
    turns: Ints = np.bitwise_count(three_or_more) - joined + np.maximum(small - np.bitwise_count(trios), 0)
    return turns + rocket
