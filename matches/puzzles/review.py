"""Finds the moves of a two-player game that threw away a forced win."""

from collections.abc import Sequence

import msgspec

from cards.doudizhu.notation import Position
from cards.doudizhu.solver import Search, Undecided
from cards.doudizhu_kit.combinations import Values

Turn = tuple[Position, Values]
"""What a player faced, and their move."""


class Review(msgspec.Struct, frozen=True):
    better: dict[int, Values]  # for each turn that threw a win away, a move that would have kept it
    unjudged: int  # how many of the first turns there was no time for


def review(turns: Sequence[Turn], seconds: float) -> Review:
    better: dict[int, Values] = {}
    search = Search(any(position.trios for position, _ in turns), seconds)
    # From the end: late positions are quick, and the earlier ones reuse their verdicts.
    for index, (position, move) in reversed(list(enumerate(turns))):
        after = position.after(move)
        try:
            has_lost = bool(after.opponent) and next(search.winning_moves(after), None) is not None
            if has_lost and (winning := next(search.winning_moves(position), None)) is not None:
                better[index] = winning
        except Undecided:
            return Review(better, unjudged=index + 1)
    return Review(better, unjudged=0)
