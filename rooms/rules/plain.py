"""The game of a room that has none: members and chat, for games hosted elsewhere."""

from collections.abc import Iterable
from random import Random
from typing import NoReturn

from gamehall.facts import Fact
from gamehall.game import Game, Size
from gamehall.moves import Move
from gamehall.refusal import Refusal
from gamehall.table import Result, Table


def _no_game() -> NoReturn:
    raise Refusal("wrong_state", "this room's game is hosted elsewhere")


class Plain(Game[None, None]):
    id = "plain"
    size = Size(1, 100)
    play_type = None
    has_bots = False

    def start(self, table: Table[None, None], now: int, rng: Random) -> None:
        _no_game()

    def decide(
        self, table: Table[None, None], seat: str, move: Move, now: int, rng: Random
    ) -> Iterable[Fact]:
        _no_game()

    def apply(self, play: None, fact: Fact, at: int) -> None:
        _no_game()

    def outcome(self, table: Table[None, None], now: int) -> Result | None:
        _no_game()


PLAIN = Plain()
