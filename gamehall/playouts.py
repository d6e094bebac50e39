"""Look ahead in any game of turns, by playing it through its own rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from gamehall.facts import Fact
from gamehall.moves import Move
from gamehall.table import AnyTable

LONGEST_PLAYOUT = 500
"""A playout that is still going after so many steps is worth 0."""


class Rules(Protocol):
    """The part of a `TurnGame` that a playout uses."""

    def redeal(self, play: Any, seat: str | None, rng: Random) -> Any: ...
    def to_move(self, table: AnyTable) -> tuple[str, ...]: ...
    def legal(self, table: AnyTable, seat: str) -> Iterable[Move]: ...
    def quick_move(self, table: AnyTable, seat: str, rng: Random) -> Move: ...
    def decide(self, table: AnyTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]: ...
    def deadline(self, table: AnyTable) -> int | None: ...
    def at_deadline(self, table: AnyTable, now: int, rng: Random) -> Iterable[Fact]: ...
    def apply(self, play: Any, fact: Fact, at: int) -> Any: ...
    def worth(self, table: AnyTable, seat: str) -> float | None: ...


class World(NamedTuple):
    table: AnyTable
    luck: int


@dataclass(frozen=True)
class RulesLookahead:
    """It needs nothing of a game but its rules, and is much slower than one made to measure."""

    game: Rules
    table: AnyTable
    seat: str
    steps: int = 2000

    def choices(self, rng: Random) -> list[list[Move]]:
        table = self.imagine(rng).table
        favourite = self.game.quick_move(table, self.seat, rng)
        others = [move for move in self.game.legal(table, self.seat) if move != favourite]
        rng.shuffle(others)
        return [[move] for move in (favourite, *others)]

    def imagine(self, rng: Random) -> World:
        play = self.game.redeal(self.table.current.play, self.seat, rng)
        return World(_with_play(self.table, play), rng.getrandbits(64))

    def play_out(self, world: World, move: Move) -> tuple[float, int]:
        game, table, now, rng = self.game, world.table, world.table.changed_at, Random(world.luck)
        facts = game.decide(table, self.seat, move, now, rng)
        for step in range(1, LONGEST_PLAYOUT):
            table = after(game, table, facts, now)
            if (worth := game.worth(table, self.seat)) is not None:
                return worth, step
            if movers := game.to_move(table):
                facts = game.decide(table, movers[0], game.quick_move(table, movers[0], rng), now, rng)
            else:
                now = game.deadline(table) or now
                facts = game.at_deadline(table, now, rng)
        return 0, LONGEST_PLAYOUT


def after(game: Rules, table: AnyTable, facts: Iterable[Fact], now: int = 0) -> AnyTable:
    """The table with only its play moved on by these facts."""
    play = table.current.play
    for fact in facts:
        play = game.apply(play, fact, now)
    return _with_play(table, play)


def _with_play(table: AnyTable, play: Any) -> AnyTable:
    return replace(table, match=replace(table.current, play=play))
