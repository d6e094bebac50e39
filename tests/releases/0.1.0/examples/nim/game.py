"""Nim: take one to three sticks in turn. Whoever takes the last one wins."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random

from msgspec import Struct

from intake.refusal import Refusal
from rooms.rules.commands import Move
from rooms.rules.facts import Fact
from rooms.rules.game import Size, Turn, TurnGame
from rooms.rules.table import INTERRUPTED, Result, Standing, Table


class Take(Move, frozen=True):
    count: int


class Took(Fact, frozen=True, tag="took"):
    count: int


class Pile(Struct, frozen=True):
    seats: tuple[str, ...]
    sticks: int = 13
    moves: int = 0


NimTable = Table[None, Pile]


class Nim(TurnGame[None, Pile]):
    id = "nim"
    protocol = "rooms"
    size = Size(2, 2)
    quick_size = 2
    options_type = None
    play_type = Pile
    facts = (Took,)

    def configure(self, raw: Mapping[str, object], least: int | None, most: int | None) -> tuple[Size, None]:
        return self.fit(least, most), None

    def start(self, table: NimTable, now: int, rng: Random) -> Pile:
        return Pile(tuple(seat.id for seat in table.seats))

    def decide(self, table: NimTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        if not isinstance(move, Take) or not 1 <= move.count <= min(3, table.current.play.sticks):
            raise Refusal("illegal_move", "take one, two or three of the sticks that are left")
        return [Took(move.count)]

    def apply(self, play: Pile, fact: Fact, at: int) -> Pile:
        return Pile(play.seats, play.sticks - fact.count, play.moves + 1) if isinstance(fact, Took) else play

    def outcome(self, table: NimTable, now: int) -> Result | None:
        pile = table.current.play
        if table.current.left:
            return _result(pile, "forfeit", table.seats[0].id)
        return None if pile.sticks else _result(pile, "won", pile.seats[(pile.moves - 1) % 2])

    def interruption(self, table: NimTable, now: int) -> Result:
        return _result(table.current.play, INTERRUPTED, None)

    def turn(self, play: Pile) -> Turn:
        return Turn(play.seats[play.moves % 2], play.moves)

    def turn_seconds(self, options: None) -> int:
        return 30

    def on_timeout(self, table: NimTable, rng: Random) -> Move:
        return Take(1)

    def bot(self, table: NimTable, seat: str, seed: int) -> Callable[[], Move]:
        return partial(Take, table.current.play.sticks % 4 or 1)


def _result(pile: Pile, reason: str, winner: str | None) -> Result:
    return Result(reason, tuple(Standing(seat, seat == winner, {}) for seat in pile.seats))


GAME = Nim()
