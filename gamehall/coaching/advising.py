"""A hint: the bot's move, with the reason for it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from gamehall.cards import climbing_reasons
from gamehall.evaluation import Choice, Reason
from gamehall.game import TurnGame
from gamehall.moves import Move
from gamehall.table import AnyTable

BEYOND_NOISE = 2
"""A difference counts once it is so many standard errors."""


class Advice(NamedTuple):
    move: Move
    reason: Reason


def advice(
    game: TurnGame[Any, Any], table: AnyTable, seat: str, seed: int, budget: float = 1
) -> Callable[[], Advice]:
    """The work of a hint, which pickles."""
    return partial(_advise, game, table, seat, seed, budget)


def _advise(game: TurnGame[Any, Any], table: AnyTable, seat: str, seed: int, budget: float) -> Advice:
    evaluation = None if has_own_bot(game) else game.evaluate(table, seat, seed, budget)
    choices = evaluation() if evaluation else [Choice(game.bot(table, seat, seed)(), 0, math.inf)]
    move = choices[0].move
    if is_forced(game, table, seat):
        return Advice(move, Reason("forced"))
    return Advice(move, reason_for(game, table, seat, move, None) or _by_the_search(choices))


def _by_the_search(choices: Sequence[Choice]) -> Reason:
    best, *others = choices
    if not others or any(math.isinf(each.noise) for each in choices):
        return Reason("rule_of_thumb")
    is_clear = all(best.worth - each.worth > BEYOND_NOISE * each.noise for each in others)
    return Reason("ahead" if is_clear else "level")


def has_own_bot(game: TurnGame[Any, Any]) -> bool:
    return type(game).bot is not TurnGame.bot


def is_forced(game: TurnGame[Any, Any], table: AnyTable, seat: str) -> bool:
    return len(list(islice(game.legal(table, seat), 2))) == 1


def reason_for(
    game: TurnGame[Any, Any], table: AnyTable, seat: str, move: Move, instead_of: Move | None
) -> Reason | None:
    """The game's own reason, or else one that its view gives, if it is a climbing game."""
    if type(game).reason is not TurnGame.reason:
        return game.reason(table, seat, move, instead_of)
    sides = {each.id: game.side(table, each.id) for each in table.current.players}
    return climbing_reasons.reason(game.view_for(table, seat), sides, seat, move, instead_of)
