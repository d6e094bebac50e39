"""The parts of a room's life that a game's own socket protocol may define differently."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from random import Random

from gamehall.facts import Closure, Departure, Fact
from gamehall.game import AnyGame
from gamehall.table import AnyTable, Seat
from rooms.rules.ids import new_id


@dataclass(frozen=True)
class Policy:
    """The usual room: it outlives its matches and its host."""

    protocol: str = ""
    """A player is online while they have a socket on this protocol, or on the native one."""
    closes_with_host: bool = False
    """Pages warn the host that leaving before the first match closes the room."""

    def match_id(self, table: AnyTable, rng: Random) -> str:
        return new_id(rng)

    def after_host_left(self, table: AnyTable, reason: Departure) -> Seat | Closure | None:
        """The next host, or why the room closes."""
        return next(iter(table.humans), None)

    def replaces_absent_host(self, host: Seat) -> bool:
        return True

    def leaving_after_match(self, table: AnyTable) -> list[Seat]:
        """The people whose seats end with the match that has just ended."""
        return []

    def on_native_socket(self, table: AnyTable, seats: Set[str]) -> Iterable[Fact]:
        """What to record about the seats that now have a native socket."""
        return ()


_USUAL = Policy()
_BY_GAME: dict[str, Policy] = {}


def register(game: AnyGame, policy: Policy) -> None:
    _BY_GAME[game.id] = policy


def policy_of(game: AnyGame) -> Policy:
    return _BY_GAME.get(game.id, _USUAL)
