"""Judge one move against the best that the seat could have found, from what the seat knew."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from gamehall.cards import Pass, PlayCards
from gamehall.coaching.advising import BEYOND_NOISE, has_own_bot, reason_for
from gamehall.evaluation import Choice, Measure, Reason
from gamehall.game import AnyGame, TurnGame
from gamehall.moves import Move
from gamehall.table import AnyTable

FIRST_LOOK, SECOND_LOOK = 1.5, 6
"""Budgets, where a strong bot's move has 1."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Verdict(NamedTuple):
    best: Move
    """The move itself, if nothing was found that is better by enough to matter."""
    grade: Grade
    loss: float | None = None
    """None if the game could not measure it."""
    prospects: float | None = None
    """What the position was worth with the best move, if that was measured."""
    reason: Reason | None = None


def can_be_judged(game: AnyGame) -> bool:
    """A bot that only moves at random has no opinion."""
    return isinstance(game, TurnGame) and (game.searches or has_own_bot(game))


def measures_moves(game: TurnGame[Any, Any]) -> bool:
    """A game that wrote its own bot did not trust the generic search, and so neither does a review."""
    return not has_own_bot(game) or type(game).evaluate is not TurnGame.evaluate


def judge(game: TurnGame[Any, Any], table: AnyTable, seat: str, move: Move, seed: int) -> Verdict:
    """Work is counted and never timed, so a seed always gives the same verdict."""

    def look(seed: int, budget: float) -> tuple[Choice, Choice, float | None] | None:
        evaluation = game.evaluate(table, seat, seed, budget, move) if measures_moves(game) else None
        if evaluation is None:
            return None
        choices = evaluation()
        played = next((each for each in choices if each.move == move), Choice(move, 0, math.inf))
        return choices[0], played, _prospects(game, choices, move)

    seen = look(2 * seed, FIRST_LOOK)
    # The best of many noisy choices looks better than it is, so a doubt is settled on fresh deals.
    if seen and _is_in_doubt(game.measure, *seen[:2]):
        seen = look(2 * seed + 1, SECOND_LOOK)
    if seen is None:
        seen = Choice(game.bot(table, seat, seed)(), 0), Choice(move, 0, math.inf), None
    best, played, prospects = seen

    if math.isinf(played.noise):
        return Verdict(best.move, Grade.BEST if best.move == move else Grade.GOOD)
    loss = best.worth - played.worth
    grade = _grade(game.measure, loss, played.noise)
    if grade is Grade.BEST:
        return Verdict(move, grade, 0, prospects, reason_for(game, table, seat, move, None))
    return Verdict(best.move, grade, loss, prospects, reason_for(game, table, seat, best.move, move))


def _grade(measure: Measure, loss: float, noise: float) -> Grade:
    if loss < measure.mistake / 2:
        return Grade.BEST
    if loss < measure.mistake or loss <= BEYOND_NOISE * noise:
        return Grade.GOOD
    return Grade.MISTAKE if loss < measure.blunder else Grade.BLUNDER


def _is_in_doubt(measure: Measure, best: Choice, played: Choice) -> bool:
    """Whether the search's noise could have changed the grade."""
    loss, margin = best.worth - played.worth, BEYOND_NOISE * played.noise
    if not loss or math.isinf(margin):
        return False
    return _grade(measure, loss - margin, 0) != _grade(measure, loss + margin, 0)


def _prospects(game: TurnGame[Any, Any], choices: Sequence[Choice], move: Move) -> float | None:
    was_searched = any(each.worth or each.noise for each in choices) and not math.isinf(choices[0].noise)
    return choices[0].worth if was_searched and not is_only_ranked(game, type(move)) else None


def is_only_ranked(game: TurnGame[Any, Any], kind: type[Move]) -> bool:
    """Where cards are played for a chance of winning, a bid changes the stake, so its worth is no chance."""
    plays_cards = any(issubclass(each, PlayCards) for each in game.moves.values())
    return game.measure.unit == "chance" and plays_cards and not issubclass(kind, PlayCards | Pass)
