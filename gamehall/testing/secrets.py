"""Check that nothing a recipient is told depends on what `Game.redeal` declares secret from them."""

from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from gamehall import wire
from gamehall.game import TurnGame
from gamehall.moves import Move, Order
from gamehall.refusal import Refusal
from gamehall.table import AnyTable
from gamehall.testing.sitting import Sitting
from rooms.rules import orders
from rooms.rules.draft import Draft

SMALL_BUDGET = 0.01
"""A few playouts already show what a search depends on."""


def check_views(sitting: Sitting) -> None:
    game, table = sitting.game, sitting.table
    for seat in _recipients(table):
        twin = _redealt(sitting, seat)
        _same(game.view_for(table, seat), game.view_for(twin, seat), "the view", seat)
        if seat and isinstance(game, TurnGame) and seat in game.to_move(table):
            _same(
                list(game.legal(table, seat)), list(game.legal(twin, seat)), "the list of legal moves", seat
            )


def check_bot(game: TurnGame[Any, Any], sitting: Sitting, seat: str) -> None:
    """Its move is also the hint that a player gets, and its evaluation is what a review goes by."""
    tables = (sitting.table, _redealt(sitting, seat))
    here, there = (game.bot_within(table, seat, 1, SMALL_BUDGET)() for table in tables)
    _same(here, there, "the bot's move", seat)
    ours, theirs = (game.evaluate(table, seat, 1, SMALL_BUDGET) for table in tables)
    _same(ours and ours(), theirs and theirs(), "the evaluation", seat)


def check_events(game: TurnGame[Any, Any], sitting: Sitting, mover: str, move: Move) -> None:
    """Two courses of play that end up differing only in secrets must be told alike.

    The other course has other secrets before the move, another move, or other luck.
    """
    table, rng = sitting.table, sitting.rng
    luck = rng.getrandbits(32)
    if (played := _tried(sitting, table, mover, move, luck)) is None:
        return
    seat = rng.choice(_recipients(table))
    for other in (
        _tried(sitting, _redealt(sitting, seat), mover, move, luck),
        _tried(sitting, table, mover, rng.choice(list(game.legal(table, mover))), luck),
        _tried(sitting, table, mover, move, luck + 1),
    ):
        if other is None:
            continue
        ours, theirs = played.table.current.play, other.table.current.play
        if ours != theirs and game.redeal(ours, seat, Random(0)) == game.redeal(theirs, seat, Random(0)):
            _same(wire.events(game, played.entries), wire.events(game, other.entries), "an event", seat)


def _recipients(table: AnyTable) -> list[str | None]:
    return [None, *(seat.id for seat in table.current.players)]


def _redealt(sitting: Sitting, seat: str | None) -> AnyTable:
    play = sitting.game.redeal(sitting.play, seat, sitting.rng)
    return replace(sitting.table, match=replace(sitting.table.current, play=play))


def _tried(sitting: Sitting, table: AnyTable, seat: str, move: Move, luck: int) -> Draft | None:
    draft = Draft(sitting.game, table, sitting.now, Random(luck))
    try:
        orders.decide(draft, Order(move, seat))
    except Refusal:
        return None
    return draft


def _same(here: object, there: object, what: str, seat: str | None) -> None:
    told, told_otherwise = msgspec.json.encode(here).decode(), msgspec.json.encode(there).decode()
    leak = f"{what} leaks a secret to {seat or 'a watcher'}"
    assert told == told_otherwise, f"{leak}. It is\n{told}\nbut with other secrets\n{told_otherwise}"
