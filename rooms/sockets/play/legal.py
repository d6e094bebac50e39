"""The answers to `legal` in one room, each worked out once for its position."""

from typing import Any

import msgspec

from gamehall import wire
from gamehall.game import TurnGame
from gamehall.table import AnyTable, Match
from rooms.sockets.play.messages import Legal

BYTES_PER_COMMAND = 4096
HIGHEST_COST = 20
"""Half of a socket's burst, so that a page that reloads can ask again and still move."""


class LegalMoves:
    def __init__(self) -> None:
        self._match: Match[Any] | None = None
        self._answers: dict[str, msgspec.Raw] = {}

    def cost(self, table: AnyTable, seat: str) -> int:
        """How many more commands a repeat counts as. The first request of a turn costs nothing more."""
        known = self._answers.get(seat, b"") if table.match == self._match else b""
        return min(len(known) // BYTES_PER_COMMAND, HIGHEST_COST)

    def answer(self, game: TurnGame[Any, Any], table: AnyTable, seat: str) -> msgspec.Raw:
        """An encoded `Legal`, for a seat that is to move."""
        if table.match != self._match:
            self._match, self._answers = table.match, {}
        if seat not in self._answers:
            moves = [wire.write_kind(game.moves, each) for each in game.legal(table, seat)]
            self._answers[seat] = msgspec.Raw(msgspec.json.encode(Legal(moves)))
        return self._answers[seat]
