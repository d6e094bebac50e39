"""Nim: take one to three sticks in turn. Whoever takes the last one wins."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from msgspec import Struct

from gamehall import Fact, Move, Refusal, Result, Size, Standing, Table, Turn, TurnGame


class Take(Move, frozen=True):
    count: int


class Took(Fact, frozen=True, tag="took"):
    count: int
    seat: str | None = None


class Pile(Struct, frozen=True):
    seats: tuple[str, ...]
    sticks: int = 13
    moves: int = 0


NimTable = Table[None, Pile]


class Nim(TurnGame[None, Pile]):
    id = "nim"
    size = Size(2, 2)
    has_secrets = False
    play_type = Pile
    moves = {"take": Take}
    facts = events = (Took,)

    def start(self, table: NimTable, now: int, rng: Random) -> Pile:
        return Pile(tuple(seat.id for seat in table.seats))

    def turn(self, play: Pile) -> Turn:
        return Turn(play.seats[play.moves % 2], play.moves)

    def legal(self, table: NimTable, seat: str) -> list[Take]:
        return [Take(count) for count in (1, 2, 3) if count <= table.current.play.sticks]

    def decide(self, table: NimTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        if not isinstance(move, Take) or move not in self.legal(table, seat):
            raise Refusal("illegal_move", "take one, two or three of the sticks that are left")
        return [Took(move.count, seat)]

    def apply(self, play: Pile, fact: Fact, at: int) -> Pile:
        return Pile(play.seats, play.sticks - fact.count, play.moves + 1) if isinstance(fact, Took) else play

    def outcome(self, table: NimTable, now: int) -> Result | None:
        pile, left = table.current.play, table.current.left
        if pile.sticks and not left:
            return None
        loser = left[0] if left else self.turn(pile).seat
        return Result(
            "forfeit" if left else "won", tuple(Standing(seat, seat != loser) for seat in pile.seats)
        )

    def view(self, table: NimTable) -> dict[str, int]:
        return {"sticks": table.current.play.sticks}

    def bot(self, table: NimTable, seat: str, seed: int) -> Callable[[], Move]:
        return partial(Take, table.current.play.sticks % 4 or 1)


GAME = Nim()
