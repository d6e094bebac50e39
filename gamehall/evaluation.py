"""How good each of a seat's choices is. The bot takes the best, a hint names it, and a review compares."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Literal, NamedTuple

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


class Measure(NamedTuple):
    """What a game's worths count, and how much a move must lose for a review to mark it."""

    unit: Literal["chance", "points", "levels"]
    mistake: float
    blunder: float


CHANCE_OF_WINNING = Measure("chance", mistake=0.15, blunder=0.4)


class Reason(NamedTuple):
    """Something true of a move. It is put into words only when somebody reads it."""

    code: str
    facts: Mapping[str, Any] = {}
    """What fills the holes of its words. `cards`, a `suit` and a `seat` (as `name`) are spelled out."""


Evaluation = Callable[[], Sequence[Choice]]
"""Work that gives the choices, best first. It runs in another process, so it must pickle."""


def best_move(evaluation: Evaluation) -> Move:
    return evaluation()[0].move
