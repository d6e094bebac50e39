"""A guided first game, as data: a set-up deal, and what the guide says at each of the learner's turns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import to_builtins
from msgspec.structs import replace

from gamehall.game import TurnGame
from gamehall.moves import Move
from gamehall.playouts import after
from gamehall.table import AnyTable, Match, Phase, Seat, Settings, Table

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LEARNER = "0"


class Tip(NamedTuple):
    text: "StrOrPromise"
    """One idea, and what to do about it."""
    move: Move
    """The move that it asks for."""


@dataclass(frozen=True)
class Lesson:
    """The learner has the first seat. The others are easy bots, which must always answer in the same way."""

    options: Mapping[str, object]
    """As a request spells them, with a set-up `deal`."""
    tips: Sequence[Tip]
    """One for each of the learner's turns."""
    closing: "StrOrPromise"
    """What a real game adds."""

    @property
    def asked_options(self) -> dict[str, Any]:
        return {"turnSeconds": 0, "botLevel": "easy", **to_builtins(dict(self.options))}

    def rehearse(self, game: TurnGame[Any, Any]) -> Iterator[AnyTable]:
        """Play it as the guide asks. Yields the table that each tip is about, and then the finished one."""
        size, options = game.configure(self.asked_options, None, None)
        seats = tuple(Seat(str(place), "", "", None if place else 1) for place in range(size.most))
        table: AnyTable = Table("", Settings(game.id, "", "", *size), options, seats=seats)
        rng, tips = Random(0), iter(self.tips)
        match = Match("", seats, game.start(table, 0, rng), False, 0, 0, 0)
        table = replace(table, phase=Phase.PLAYING, match=match)
        while game.outcome(table, 0) is None:
            if not (movers := game.to_move(table)):
                table = after(game, table, game.at_deadline(table, 0, rng))
                continue
            if LEARNER in movers:
                yield table
                seat, move = LEARNER, next(tips).move
            else:
                seat, move = movers[0], game.bot(table, movers[0], 0)()
            table = after(game, table, game.decide(table, seat, move, 0, rng))
        yield table
