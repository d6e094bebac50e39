"""Every move of the game, numbered, and which of them are open to many hands at once.

Moves that make the same combination differ only in their extra cards, and have neighbouring numbers.
"""

from collections import defaultdict

import numpy as np

from cards.doudizhu_kit.combinations import Combination, Kind, Values, beats
from cards.doudizhu_kit.plays import values_of
from cards.landlord.bot.packing import NONE, Ints, counts, from_counts, holds, pack, size
from cards.landlord.combinations import combinations_in
from cards.landlord.state import DECK
from gamehall.cards import THREE


def _by_combination() -> dict[Combination, list[Values]]:
    found = defaultdict(list)
    for values, made in combinations_in(values_of(DECK)):
        found[made].append(values)
    return found


_PLAYS = _by_combination()
_HOW_MANY = np.array([1, *map(len, _PLAYS.values())])
_FIRST = _HOW_MANY.cumsum() - _HOW_MANY

PASS = 0
"""The number of a pass, and what there is to beat for whoever leads."""
VALUES: list[Values] = [(), *(values for plays in _PLAYS.values() for values in plays)]
_NUMBERS = {values: number for number, values in enumerate(VALUES)}
MADE: list[Combination | None] = [None, *(made for made, plays in _PLAYS.items() for _ in plays)]
CARDS = np.array([pack(values) for values in VALUES])
LENGTH = size(CARDS)
KIND = np.repeat([0, *(made.kind for made in _PLAYS)], _HOW_MANY)
RANK = np.repeat([NONE, *(made.rank - THREE for made in _PLAYS)], _HOW_MANY)
IS_BOMB = np.repeat([False, *(made.is_bomb for made in _PLAYS)], _HOW_MANY)
IS_RUN = np.isin(
    KIND, (Kind.STRAIGHT, Kind.PAIR_RUN, Kind.PLANE, Kind.PLANE_WITH_SINGLES, Kind.PLANE_WITH_PAIRS)
)
COMBINATION = np.repeat(np.arange(len(_HOW_MANY)), _HOW_MANY)

# By combination: the cards that all its moves share, and the combinations that may follow it.
BODY = from_counts(np.minimum.reduceat(counts(CARDS), _FIRST))
_MAY_FOLLOW = np.array(
    [
        [False, *(True for _ in _PLAYS)],
        *([True, *(beats(made, table) for made in _PLAYS)] for table in _PLAYS),
    ]
)
WIDTH = np.maximum(counts(BODY).max(axis=1).astype(np.int64) - 1, 0)[COMBINATION]
"""By move: 0 if its body is of single cards, 1 of pairs, and so on."""


def number_of(values: Values) -> int:
    return _NUMBERS[tuple(sorted(values))]


def open_moves(hands: Ints, to_beat: Ints) -> tuple[Ints, Ints]:
    """Each legal move of each hand: the hand's index, in rising order, and the move's number."""
    owners, made = np.divmod(np.flatnonzero(_MAY_FOLLOW[COMBINATION[to_beat]]), len(BODY))
    has_body = holds(hands[owners], BODY[made])
    owners, made = owners[has_body], made[has_body]
    each = _HOW_MANY[made]
    owners = owners.repeat(each)
    moves = np.arange(len(owners)) + (_FIRST[made] - each.cumsum() + each).repeat(each)
    held = holds(hands[owners], CARDS[moves])
    return owners[held], moves[held]
