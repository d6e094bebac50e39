"""On /ws/game a room is one match: it has the match's id, belongs to its creator, and ends with the match.

Players on the native socket expect a room that goes on, so they are marked as staying.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from random import Random

from gamehall.facts import Closure, Departure, Fact, Stays
from gamehall.table import AnyTable, Seat
from protocols.arena.protocol import NAME
from rooms.rules.policy import Policy


@dataclass(frozen=True)
class ArenaPolicy(Policy):
    protocol: str = NAME
    closes_with_host: bool = True

    def match_id(self, table: AnyTable, rng: Random) -> str:
        return super().match_id(table, rng) if table.games_started else table.id

    def after_host_left(self, table: AnyTable, reason: Departure) -> Closure | None:
        if reason is Departure.STOOD or table.games_started:
            return None
        return Closure.HOST_AWAY if reason is Departure.AWAY else Closure.HOST_LEFT

    def replaces_absent_host(self, host: Seat) -> bool:
        return host.stays

    def leaving_after_match(self, table: AnyTable) -> list[Seat]:
        return [seat for seat in table.humans if not seat.stays]

    def on_native_socket(self, table: AnyTable, seats: Set[str]) -> Iterable[Fact]:
        return [Stays(seat.id) for seat in table.humans if seat.id in seats and not seat.stays]
