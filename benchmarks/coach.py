"""Whether a review can be trusted: `python -m benchmarks.coach [GAME ...]`. docs/coach.md has the figures."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import count, islice
from random import Random
from typing import Any

from msgspec.structs import replace

from gamehall import Move, TurnGame
from gamehall.cards import DECK, parse
from gamehall.coaching import Grade, judge
from gamehall.coaching.advising import is_forced
from gamehall.playouts import after
from gamehall.table import AnyTable
from gamehall.testing import Sitting

Game = TurnGame[Any, Any]

GAMES = ("landlord", "doudizhu", "guandan", "hearts", "spades", "ohhell")
MARKED = (Grade.MISTAKE, Grade.BLUNDER)
STRONG, WEAK = "P0", "P1"
SLIPS = 0.3
"""The share of the weak player's moves that are random."""
WORLDS = 12
QUEEN = parse("Q♠")

WINS: dict[str, Callable[[int], bool]] = {
    "hearts": lambda points: points < 13,
    "ohhell": lambda points: points >= 10,
}
"""Winning a deal is keeping clear of the queen, or making one's bid. Elsewhere it is scoring above 0."""


def table_of(game: Game, seed: int, **options: Any) -> AnyTable:
    names = [f"P{number}" for number in range(game.quick_size)]
    return Sitting(game, *names, seed=seed, most=len(names), deals=1, **options).begin().table


def is_over(game: Game, table: AnyTable) -> bool:
    return game.worth(table, STRONG) is not None


def moved(game: Game, table: AnyTable, seat: str, move: Move) -> AnyTable:
    """The table at the next turn, or at the end of the deal."""
    table = after(game, table, game.decide(table, seat, move, 0, Random(0)))
    while not (game.to_move(table) or is_over(game, table)):
        table = after(game, table, game.at_deadline(table, 0, Random(0)))
    return table


def measure_play(game: Game, decisions: int) -> str:
    """The strong bot and a weak player sit among rules of thumb, and each is reviewed twice."""
    grades: dict[str, list[tuple[Grade, Grade]]] = {STRONG: [], WEAK: []}
    seconds: list[float] = []
    for seed in count():
        if len(grades[STRONG]) >= decisions:
            break
        table, rng, spent = table_of(game, seed), Random(seed), dict.fromkeys(grades, 0.0)
        while not is_over(game, table):
            seat = game.to_move(table)[0]
            if seat == STRONG:
                move = game.bot(table, seat, rng.getrandbits(64))()
            elif seat == WEAK and rng.random() < SLIPS:
                move = rng.choice(list(game.legal(table, seat)))
            else:
                move = game.quick_move(table, seat, rng)
            if seat in grades and not is_forced(game, table, seat):
                began = time.process_time()
                first, second = (judge(game, table, seat, move, rng.getrandbits(32)).grade for _ in range(2))
                spent[seat] += (time.process_time() - began) / 2
                grades[seat].append((first, second))
            table = moved(game, table, seat, move)
        seconds += spent.values()
    own, weak = grades[STRONG], grades[WEAK]
    return (
        f"strong bot marked {_share([first in MARKED for first, _ in own])}, "
        f"weak player marked {_share([first in MARKED for first, _ in weak])}, "
        f"grades agree {_share([first == second for first, second in own + weak])} "
        f"(weak player alone {_share([first == second for first, second in weak])}), "
        f"CPU for a seat's deal {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s"
    )


def can_force_win(game: Game, table: AnyTable, seat: str) -> bool:
    """By brute force through the rules, with open hands, against all who are not on the seat's side."""
    if is_over(game, table):
        return _has_won(game, table, seat)
    mover, side = game.to_move(table)[0], game.side(table, seat)
    is_ours = mover == seat or (side is not None and game.side(table, mover) == side)
    outcomes = (
        can_force_win(game, moved(game, table, mover, move), seat) for move in game.legal(table, mover)
    )
    return any(outcomes) if is_ours else all(outcomes)


def _has_won(game: Game, table: AnyTable, seat: str) -> bool:
    if game.measure.unit == "chance":
        return bool(game.worth(table, seat))
    return WINS.get(game.id, lambda points: points > 0)(table.current.play.sheet[-1][seat])


def endgames(game: Game) -> Iterator[tuple[AnyTable, str]]:
    """Positions of small set-up deals that are played at random."""
    for seed in count():
        rng, players = Random(seed), game.quick_size
        is_climbing = "pass" in game.moves
        size = 2 if game.id == "guandan" else 3
        # A narrow deck gives a climbing game pairs, and Hearts needs its queen.
        deck = [card for card in DECK if card not in QUEEN and (not is_climbing or card.value >= 10)]
        cards = rng.sample([*QUEEN, *rng.sample(deck, size * players - 1)], size * players)
        hands = [cards[start::players] for start in range(players)]
        table = table_of(game, seed, deal=hands, landlord=0, passing=False)
        while not is_over(game, table):
            seat = game.to_move(table)[0]
            legal = list(game.legal(table, seat))
            is_bid = not any(hasattr(move, "cards") for move in legal)
            if len(legal) > 1 and not is_bid:
                yield table, seat
            table = moved(
                game, table, seat, game.quick_move(table, seat, rng) if is_bid else rng.choice(legal)
            )


def thrown_wins(game: Game) -> Iterator[tuple[AnyTable, str, Move]]:
    """One move wins however the unseen cards lie, and the planted one loses in at least half of them."""
    rng = Random(0)
    for table, seat in endgames(game):
        sure, losses = list(game.legal(table, seat)), dict.fromkeys(game.legal(table, seat), 0)
        for tried in range(1, WORLDS + 1):
            play = game.redeal(table.current.play, seat, rng)
            world = replace(table, match=replace(table.current, play=play))
            for move in losses:
                losses[move] += not can_force_win(game, moved(game, world, seat, move), seat)
            sure = [move for move in sure if not losses[move]]
            if not sure or (tried >= WORLDS / 4 and not any(losses.values())):
                break
        worst = max(losses, key=losses.__getitem__)
        if sure and losses[worst] >= WORLDS / 2:
            yield table, seat, worst


def measure_planted(game: Game, planted: int) -> str:
    found = islice(thrown_wins(game), planted)
    marked = [judge(game, *each, seed).grade in MARKED for seed, each in enumerate(found)]
    return f"thrown wins marked {_share(marked)}"


def _share(flags: list[bool]) -> str:
    return f"{sum(flags)}/{len(flags)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--decisions", type=int, default=100, help="of the strong bot, in each game")
    parser.add_argument("--planted", type=int, default=40, help="thrown wins in each game")
    asked = parser.parse_args()
    for name in asked.games:
        game = import_module(f"cards.{name}.game").GAME
        if asked.planted:
            print(f"{name}: {measure_planted(game, asked.planted)}", flush=True)
        if asked.decisions:
            print(f"{name}: {measure_play(game, asked.decisions)}", flush=True)


if __name__ == "__main__":
    main()
