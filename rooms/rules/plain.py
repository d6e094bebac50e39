"""The game of a room that has none: members and chat, for games hosted elsewhere.

It also stands in for a game that is not installed, whose stored options, play and facts it carries unread.
"""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, NoReturn

from gamehall.facts import Fact
from gamehall.game import Game, Size
from gamehall.moves import Move
from gamehall.refusal import Refusal
from gamehall.table import AnyTable, Result


def _no_game() -> NoReturn:
    raise Refusal("wrong_state", "this room's game is hosted elsewhere")


class UnreadFact(Fact, frozen=True, tag="unread"):
    """Stands for a stored fact of a game that is not installed. It is never stored itself."""


class Plain(Game[Any, Any]):
    id = "plain"
    size = Size(1, 100)
    options_type = Any
    play_type = Any
    has_bots = False

    def configure(self, raw: Mapping[str, object], least: int | None, most: int | None) -> tuple[Size, None]:
        return self.fit(least, most), None

    def start(self, table: AnyTable, now: int, rng: Random) -> None:
        _no_game()

    def decide(self, table: AnyTable, seat: str, move: Move, now: int, rng: Random) -> Iterable[Fact]:
        _no_game()

    def apply(self, play: Any, fact: Fact, at: int) -> Any:
        return play

    def view(self, table: AnyTable) -> None:
        return None

    def outcome(self, table: AnyTable, now: int) -> Result | None:
        return None


PLAIN = Plain()
