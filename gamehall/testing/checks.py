"""Play a game at random, and check what every game must keep to."""

import pickle
from contextlib import suppress
from typing import Any

import msgspec

from gamehall import wire
from gamehall.game import AnyGame, RealtimeGame, TurnGame
from gamehall.moves import Move
from gamehall.refusal import Refusal
from gamehall.testing import secrets
from gamehall.testing.sitting import Sitting

LEAVING_CHANCE = 0.03
"""Before each move of every third game."""


def check_game(
    game: AnyGame, *, games: int = 20, seed: int = 0, most_moves: int = 10_000, **options: Any
) -> None:
    """Raise `AssertionError` unless every game ends, replays from its facts and keeps its secrets.

    The games go through every size of table, with timeouts, the bot's moves and leavers. Other keywords are
    the game's options.
    """
    assert game.declares_secrets(), (
        "the game must write `redeal`, so that its secrets can be checked, or else set `has_secrets = False`"
    )
    sizes = range(game.size.least, game.size.most + 1)
    for number in range(seed, seed + games):
        size = sizes[number % len(sizes)]
        try:
            _check_one(game, size, number, most_moves, options)
        except Exception as error:
            error.add_note(f"With {size} players. To play it again: check_game(game, games=1, seed={number})")
            raise


def _check_one(game: AnyGame, size: int, seed: int, most_moves: int, options: dict[str, Any]) -> None:
    people = size if isinstance(game, TurnGame) else 1  # only a real-time game's own bots can play it
    names = [f"player{number}" for number in range(1, people + 1)]
    sitting = Sitting(game, *names, seed=seed, least=size, most=size, **options).begin(bots=size - people)
    assert sitting.table.match, "the game refused to start"
    if isinstance(game, TurnGame):
        _take_turns(game, sitting, most_moves, with_leavers=seed % 3 == 2)
    elif isinstance(game, RealtimeGame):
        _run_ticks(game, sitting, most_moves)
    assert not sitting.table.playing, f"the game has not ended after {most_moves} moves"
    secrets.check_views(sitting)
    msgspec.json.encode([game.open_view(sitting.table), wire.events(game, sitting.entries)])
    sitting.check_journal()


def _take_turns(game: TurnGame[Any, Any], sitting: Sitting, most_moves: int, with_leavers: bool) -> None:
    rng = sitting.rng
    for _ in range(most_moves):
        if not sitting.table.playing:
            return
        if with_leavers and rng.random() < LEAVING_CHANCE:
            sitting.leave(rng.choice(sitting.table.seats).id)
            continue
        if not game.to_move(sitting.table):
            _sit_out_pause(game, sitting)
            continue
        seat = rng.choice(game.to_move(sitting.table))
        move = _choose(game, sitting, seat)
        secrets.check_views(sitting)
        secrets.check_events(game, sitting, seat, move)
        try:
            sitting.send(seat, move)
        except Refusal as refusal:
            raise AssertionError(f"{move} was offered, and then refused: {refusal}") from refusal


def _sit_out_pause(game: TurnGame[Any, Any], sitting: Sitting) -> None:
    secrets.check_views(sitting)
    until = game.deadline(sitting.table)
    assert until is not None, "the game is not over, and it is nobody's turn"
    sitting.wait(max(0, until - sitting.now) / 1000)


def _choose(game: TurnGame[Any, Any], sitting: Sitting, seat: str) -> Move:
    """Mostly any legal move, as a client sends it; at times the clock's or the bot's."""
    table, rng = sitting.table, sitting.rng
    legal = list(game.legal(table, seat))
    assert legal, f"{seat} is to move, and has no legal move"
    assert len(set(legal)) == len(legal), "legal gives a move twice"
    draw = rng.random()
    if draw < 0.1:
        return game.plain_move(table, seat, rng)
    if draw < 0.2:
        secrets.check_bot(game, sitting, seat)
        thinking = game.bot_within(table, seat, rng.getrandbits(64), secrets.SMALL_BUDGET)
        chosen: Move = pickle.loads(pickle.dumps(thinking))()  # noqa: S301
        return chosen
    sent = msgspec.json.encode(wire.write_kind(game.moves, move := rng.choice(legal)))
    assert wire.read_kind(game.moves, msgspec.json.decode(sent), "move") == move, (
        f"{move} changes on the wire"
    )
    return move


def _run_ticks(game: RealtimeGame[Any, Any], sitting: Sitting, most_ticks: int) -> None:
    motion, followed = game.motion(sitting.table, sitting.now, sitting.rng), len(sitting.entries)
    for _ in range(most_ticks):
        sitting.wait(game.tick_ms / 1000)
        if not sitting.table.playing:
            return
        motion.follow(sitting.table, sitting.entries[followed:])
        followed = len(sitting.entries)
        for order in motion.tick(sitting.table, sitting.now).orders:
            with suppress(Refusal):  # an earlier order of the tick may have ended the round
                sitting.send(order.seat, order.command)
        if len(sitting.entries) > followed:
            secrets.check_views(sitting)
