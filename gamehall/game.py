"""What a game tells the room about itself. State, command, time and randomness in; facts out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

from msgspec import Struct

from gamehall.facts import Entry, Fact
from gamehall.moves import Gesture, Move, Order
from gamehall.refusal import Refusal
from gamehall.table import OptionsT, PlayT, Result, Table

USUAL_SEATS = 4


class Size(NamedTuple):
    least: int
    most: int


class Game(ABC, Generic[OptionsT, PlayT]):
    id: ClassVar[str]
    protocol: ClassVar[str]
    """A player is online while they have a socket on this protocol."""
    size: ClassVar[Size]
    quick_size: ClassVar[int] = 4
    """The players in a quick match, or in a game against bots."""
    options_type: ClassVar[Any]
    play_type: ClassVar[Any]
    facts: ClassVar[tuple[type[Fact], ...]] = ()

    teams: ClassVar[tuple[int, ...]] = ()
    has_bots: ClassVar[bool] = True
    starts_when_ready: ClassVar[bool] = False
    """Otherwise the host starts it."""
    single_match: ClassVar[bool] = False
    """The match has the room's id, and the room closes with it."""
    passes_host_on: ClassVar[bool] = True
    """Otherwise a waiting room closes when its host goes."""

    @abstractmethod
    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, OptionsT]:
        """Read a new room's size and options from a request, or refuse them."""

    def fit(self, least: int | None, most: int | None) -> Size:
        """The size asked for, with defaults, if this game can be played at it."""
        if most is None:
            most = min(max(USUAL_SEATS, least or 0), self.size.most)
        if least is None:
            least = min(max(2, self.size.least), most)
        for field, value in (("maxPlayers", most), ("minPlayers", least)):
            if not self.size.least <= value <= self.size.most:
                raise Refusal(
                    "invalid_message",
                    "%(field)s must be from %(low)s to %(high)s",
                    field=field,
                    low=self.size.least,
                    high=self.size.most,
                )
        if least > most:
            raise Refusal("invalid_message", "minPlayers must not be above maxPlayers")
        return Size(least, most)

    def can_be_rated(self, options: OptionsT) -> bool:
        return True

    @abstractmethod
    def start(self, table: Table[OptionsT, PlayT], now: int, rng: Random) -> PlayT:
        """Deal for the table's seats, or refuse. ``table.match`` is still the previous match."""

    @abstractmethod
    def decide(
        self, table: Table[OptionsT, PlayT], seat: str, move: Move, now: int, rng: Random
    ) -> Iterable[Fact]:
        """The facts that a player's move causes in the running match, or a refusal."""

    @abstractmethod
    def apply(self, play: PlayT, fact: Fact, at: int) -> PlayT:
        """The play after a fact. It is shown the room's facts too, and ignores what it does not know."""

    def after_leaving(self, table: Table[OptionsT, PlayT], seat: str, now: int) -> Iterable[Fact]:
        """The facts that follow when a player has given up their seat in mid-game."""
        return ()

    @abstractmethod
    def outcome(self, table: Table[OptionsT, PlayT], now: int) -> Result | None:
        """The result, once the running match is over. Asked after every change."""

    @abstractmethod
    def interruption(self, table: Table[OptionsT, PlayT], now: int) -> Result:
        """The result of cutting the running match short."""

    def deadline(self, table: Table[OptionsT, PlayT]) -> int | None:
        """When the running match moves on by itself."""
        return None

    def at_deadline(self, table: Table[OptionsT, PlayT], now: int, rng: Random) -> Iterable[Fact]:
        """What then happens. It must move the deadline on or end the match."""
        return ()


AnyGame = Game[Any, Any]


class Turn(NamedTuple):
    seat: str
    number: int
    """Tells apart two turns in a row of one player."""


class TurnGame(Game[OptionsT, PlayT]):
    """A game with one mover at a time. The room checks turns, runs their clock and moves for bots."""

    searches: ClassVar[bool] = False
    """The bot thinks for long enough to need another process."""

    @abstractmethod
    def turn(self, play: PlayT) -> Turn | None: ...

    @abstractmethod
    def turn_seconds(self, options: OptionsT) -> int:
        """0 for no limit."""

    @abstractmethod
    def on_timeout(self, table: Table[OptionsT, PlayT], rng: Random) -> Move:
        """A legal move for the player whose time ran out."""

    @abstractmethod
    def bot(self, table: Table[OptionsT, PlayT], seat: str, seed: int) -> Callable[[], Move]:
        """The bot's thinking, bound to this seat's view and nothing more. It must pickle."""

    def deadline(self, table: Table[OptionsT, PlayT]) -> int | None:
        seconds = self.turn_seconds(table.options)
        return table.current.turn_since + seconds * 1000 if seconds and table.playing else None


class Signal(Struct, frozen=True):
    """Base of news that is shown at once and never stored."""


class Reaction(NamedTuple):
    signals: Sequence[Signal] = ()
    orders: Sequence[Order] = ()
    """Moves that must be journaled, such as a hit. The room decides them in turn."""


class Motion(Protocol[OptionsT, PlayT]):
    """The fast, unjournaled side of one running match. A crash loses it, and nothing else."""

    def handle(self, table: Table[OptionsT, PlayT], seat: str, gesture: Gesture, now: int) -> Reaction:
        """Take a gesture on arrival, or refuse it."""

    def tick(self, table: Table[OptionsT, PlayT], now: int) -> Reaction:
        """Move the bots, and report what moved."""

    def follow(self, table: Table[OptionsT, PlayT], entries: Sequence[Entry]) -> None:
        """Catch up with entries that have been committed."""

    def overlay(self, table: Table[OptionsT, PlayT]) -> Table[OptionsT, PlayT]:
        """The table as it looks right now, for snapshots."""


class RealtimeGame(Game[OptionsT, PlayT]):
    tick_ms: ClassVar[int] = 50

    @abstractmethod
    def motion(self, table: Table[OptionsT, PlayT], now: int, rng: Random) -> Motion[OptionsT, PlayT]:
        """Start moving from the journaled state, at the start of a match or after a crash."""
