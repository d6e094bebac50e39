"""Find the moves of a match. The journal keeps what a move caused, so each move is worked out again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from msgspec import to_builtins

from gamehall import facts, fields
from gamehall.coaching.advising import is_forced
from gamehall.facts import Entry, Fact
from gamehall.game import TurnGame
from gamehall.moves import Move
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from rooms.rules.history import is_rooms_own

Steps = Sequence[tuple[Entry, AnyTable]]
"""Each entry of a match, with the table just after it."""


class Faced(NamedTuple):
    """A choice that a seat had, and what it chose."""

    step: int
    table: AnyTable
    move: Move


def decisions_of(game: TurnGame[Any, Any], steps: Steps, seat: str) -> Iterator[Faced]:
    """Forced moves are left out, and so are those that the clock or the server made for a person."""
    for step in own_steps(game, steps, seat):
        previous, table = steps[step - 1]
        is_servers = isinstance(previous.fact, facts.TimedOut | facts.PlayedFor) or not table.seat(seat)
        if is_servers or is_forced(game, table, seat):
            continue
        if (move := move_at(game, steps, step)) is not None:
            yield Faced(step, table, move)


def own_steps(game: TurnGame[Any, Any], steps: Steps, seat: str) -> Iterator[int]:
    """The steps that this seat caused on its turn."""
    for step, (entry, _) in enumerate(steps):
        if entry.seat == seat and not is_rooms_own(entry.fact) and seat in game.to_move(steps[step - 1][1]):
            yield step


def move_at(game: TurnGame[Any, Any], steps: Steps, step: int) -> Move | None:
    """The move whose first fact this step is. Of several, it is the one that also explains what followed."""
    (previous, table), (entry, _) = steps[step - 1 : step + 1]
    seat = previous.fact.seat if isinstance(previous.fact, facts.TimedOut) else entry.seat
    if seat is None or seat not in game.to_move(table):
        return None
    fitting = None
    for move in chain(_named_by(game, entry.fact), game.legal(table, seat)):
        with suppress(Refusal):
            caused = list(game.decide(table, seat, move, entry.at, Random(0)))
            if caused and caused == [each.fact for each, _ in steps[step : step + len(caused)]]:
                return move
            if caused[:1] == [entry.fact] and fitting is None:  # what followed was left to chance
                fitting = move
    return fitting


def _named_by(game: TurnGame[Any, Any], fact: Fact) -> Iterator[Move]:
    """Moves with this fact's fields: `legal` lists only one of the plays that differ in their suits."""
    spelled = to_builtins(game.event(fact) or {})
    for fields_of_fact in (spelled, to_builtins(fact)):
        for kind in game.moves.values():
            with suppress(Refusal):
                yield fields.read(fields_of_fact, kind)
