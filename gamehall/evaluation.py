"""How good each of a seat's choices is. The bot takes the best, a hint names it, and a review compares."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from gamehall.moves import Move


class Level(StrEnum):
    """How well a table's bots play."""

    EASY = "easy"
    STRONG = "strong"


class Choice(NamedTuple):
    move: Move
    worth: float
    """What the seat can expect of this deal after the move, in the game's own measure. More is better.

    Only differences matter: where nothing was searched, every worth is 0.
    """
    noise: float = 0
    """The standard error of its difference from the best choice's worth. 0 is exact, and infinity a guess."""


Evaluation = Callable[[], Sequence[Choice]]
"""Work that gives the choices, best first. It runs in another process, so it must pickle."""


def best_move(evaluation: Evaluation) -> Move:
    return evaluation()[0].move
