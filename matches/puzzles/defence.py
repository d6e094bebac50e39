"""Perfect play: a winning move where there is one, and else the move that is hardest to answer."""

from contextlib import suppress
from fractions import Fraction

from cards.doudizhu.notation import Position
from cards.doudizhu.solver import Search, Undecided, Verdict
from cards.doudizhu_kit.combinations import Values

MOST_POSITIONS = 150_000


def best_move(position: Position) -> Verdict:
    """Unlike `solve`, this gives the loser a move too. It is meant for positions of a puzzle's size."""
    try:
        return best_move_by(Search(position.trios, positions=MOST_POSITIONS), position)
    except Undecided:
        return Verdict(None)


def best_move_by(search: Search, position: Position) -> Verdict:
    losing: list[Values] = []
    for move, wins in search.outcomes(position):
        if wins:
            return Verdict(0, move)
        losing.append(move)
    # All of them lose, so if there is no time to compare them, any will do.
    with suppress(Undecided):
        return Verdict(1, min(losing, key=lambda move: winning_share(search, position.after(move))))
    return Verdict(1, losing[0])


def winning_share(search: Search, position: Position) -> Fraction:
    """The chance that a move picked blindly wins."""
    outcomes = [wins for _, wins in search.outcomes(position)]
    return Fraction(sum(outcomes), len(outcomes))
