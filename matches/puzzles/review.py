"""Finds the moves of a two-player game that threw away a forced win."""

import math
from collections.abc import Mapping, Sequence

import msgspec

from cards.doudizhu.notation import Position
from cards.doudizhu.solver import Search, Undecided
from cards.doudizhu_kit.combinations import Values
from cards.doudizhu_kit.plays import cards_for
from gamehall import Reason
from gamehall.cards import Hand

MOST_POSITIONS = 200_000
"""For a stored review, whose work is counted so that it comes out the same on a busy server."""

Turn = tuple[Position, Values]
"""What a player faced, and their move."""


class Review(msgspec.Struct, frozen=True):
    better: dict[int, Values]  # for each turn that threw a win away, a move that would have kept it
    unjudged: int  # how many of the first turns there was no time for


def review(turns: Sequence[Turn], seconds: float = math.inf, positions: float = math.inf) -> Review:
    better: dict[int, Values] = {}
    search = Search(any(position.trios for position, _ in turns), seconds, positions)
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


def thrown_win(better: Values, hand: Hand) -> Reason:
    return (
        Reason("thrown_win", {"cards": cards_for(better, hand)})
        if better
        else Reason("thrown_win_by_playing")
    )


def thrown_wins(turns: Sequence[Turn], own: Mapping[int, tuple[int, Hand]]) -> dict[int, Reason]:
    """By step. ``own`` has the step and the hand of each turn that is to be marked."""
    found = review(turns, positions=MOST_POSITIONS).better
    return {step: thrown_win(found[index], hand) for index, (step, hand) in own.items() if index in found}
