"""Dou Dizhu decided by trying every part of every hand, with none of the solver's shortcuts."""

from functools import cache
from itertools import combinations

from cards.doudizhu_kit.combinations import beats, classify

TOO_HARD = ("55678999TTJJJQKAAA22", "3445577889TTJQKK22RS")  # the solver needs millions of positions


@cache
def _parts(hand, trios):
    parts = {part for size in range(1, len(hand) + 1) for part in combinations(hand, size)}
    return [(part, made, _without(hand, part)) for part in parts if (made := classify(part, trios))]


def _without(hand, part):
    rest = list(hand)
    for value in part:
        rest.remove(value)
    return tuple(rest)


def winning_moves(position):
    """A set; the empty move is a pass."""

    def moves(mover, opponent, table):
        for part, made, rest in _parts(mover, position.trios):
            if (table is None or beats(made, table)) and not (rest and wins(opponent, rest, made)):
                yield part
        if table and not wins(opponent, mover, None):
            yield ()

    @cache
    def wins(mover, opponent, table):
        return next(moves(mover, opponent, table), None) is not None

    return set(moves(position.mover, position.opponent, classify(position.to_beat, position.trios)))
