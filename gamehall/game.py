"""What a game tells the room about itself. State, command, time and randomness in; facts out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import partial
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, final

from msgspec import Struct

from gamehall import fields
from gamehall.evaluation import CHANCE_OF_WINNING, Evaluation, Level, Measure, Reason, best_move
from gamehall.facts import Entry, Fact
from gamehall.moves import Gesture, Move, Order
from gamehall.playouts import RulesLookahead
from gamehall.refusal import Refusal
from gamehall.search import Lookahead, search
from gamehall.table import INTERRUPTED, OptionsT, PlayT, Result, Standing, Table

USUAL_SEATS = 4
USUAL_TURN_SECONDS = 60


class Size(NamedTuple):
    least: int
    most: int


class Game(ABC, Generic[OptionsT, PlayT]):
    id: ClassVar[str]
    size: ClassVar[Size]
    quick_size: ClassVar[int] = 4
    """The players in a quick match, or in a game against bots."""
    options_type: ClassVar[Any] = None
    short_match: ClassVar[Mapping[str, object]] = {}
    """For a long game, the options that forms, quick match, parties and games against bots start from."""
    play_type: ClassVar[Any]
    moves: ClassVar[Mapping[str, type[Move]]] = {}
    """By the `kind` that a client sends."""
    facts: ClassVar[tuple[type[Fact], ...]] = ()
    events: ClassVar[tuple[type[Struct], ...]] = ()
    """What the whole table is told. A fact that is listed here is told as it is; see `event`."""
    view_type: ClassVar[Any] = Any
    """For the API reference."""
    secret_options: ClassVar[tuple[str, ...]] = ()
    """Options that hold cards, and so are never shown."""

    has_secrets: ClassVar[bool] = True
    """A game that hides nothing says so here. Any other declares its secrets with `redeal`."""
    is_card_game: ClassVar[bool] = False
    """It has the options `deals` and `botLevel`, a `sheet` in its view, and honours `Settings.deal_seed`."""
    lowest_wins: ClassVar[bool] = False
    """The direction of a standing's `score`."""
    teams: ClassVar[tuple[int, ...]] = ()
    has_bots: ClassVar[bool] = True
    starts_when_ready: ClassVar[bool] = False
    """Only those who are ready are dealt in: when the host starts it, the others become watchers."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if size := getattr(cls, "size", None):
            cls.quick_size = max(size.least, min(cls.quick_size, size.most))

    def configure(
        self, raw: Mapping[str, object], least: int | None, most: int | None
    ) -> tuple[Size, OptionsT]:
        """Read a room's size and options from a request, or refuse them."""
        options: Any = self.options_type and fields.read(raw, self.options_type)
        return self.fit(least, most), options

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
        """Whether these options make a real game, which luck or a set-up does not decide."""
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

    def interruption(self, table: Table[OptionsT, PlayT], now: int) -> Result:
        """The result of cutting the running match short."""
        return Result(INTERRUPTED, tuple(Standing(seat.id, False) for seat in table.current.players))

    def side(self, table: Table[OptionsT, PlayT], seat: str) -> str | None:
        """Players of one side win or lose together. None is everyone for themselves."""
        team = next(each.team for each in table.current.players if each.id == seat)
        return None if team is None else str(team)

    def is_settled(self, table: Table[OptionsT, PlayT], seat: str) -> bool:
        """Whether nothing that is left of the running match can change this player's result."""
        return False

    def view(self, table: Table[OptionsT, PlayT]) -> Any:
        """The latest match as anybody may see it."""
        return {}

    def own_view(self, view: Any, table: Table[OptionsT, PlayT], seat: str) -> Any:
        """A copy of that view with what this player of the match alone may see."""
        return view

    @final
    def view_for(self, table: Table[OptionsT, PlayT], seat: str | None) -> Any:
        """What a seat is shown. Anybody who is not a player of the match sees what is public."""
        plays = any(each.id == seat for each in table.current.players)
        return self.own_view(self.view(table), table, seat) if seat and plays else self.view(table)

    def open_view(self, table: Table[OptionsT, PlayT]) -> Any:
        """The view with nothing hidden, for the replay of a finished match."""
        return self.view(table)

    def event(self, fact: Fact) -> Struct | None:
        """What the whole table is told of a fact: one of `events`, with a `kind` and usually a `seat`."""
        return fact if type(fact) in self.events else None

    def redeal(self, play: PlayT, seat: str | None, rng: Random) -> PlayT:
        """The play with all that is secret from this seat, or from a watcher, drawn afresh.

        It declares the game's secrets: `gamehall.testing` checks that nothing shown depends on them.
        """
        return play

    @final
    @classmethod
    def declares_secrets(cls) -> bool:
        """Whether it is known what a seat may see. Only then can a game be checked, or searched fairly."""
        return not cls.has_secrets or cls.redeal is not Game.redeal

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

    @property
    def seats(self) -> tuple[str, ...]:
        return (self.seat,)


class JointTurn(NamedTuple):
    """Several seats choose at once, on one clock. It is the same turn until its number changes."""

    seats: tuple[str, ...]
    """Those who have yet to choose."""
    number: int


class TurnGame(Game[OptionsT, PlayT]):
    """A game of turns. The room checks whose turn it is, runs its clock and moves for bots."""

    searches: ClassVar[bool] = False
    """The bot thinks for long enough to need another process. It is set for a game that has the search."""
    measure: ClassVar[Measure] = CHANCE_OF_WINNING
    """What `worth` and `evaluate` count."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.bot is TurnGame.bot and (cls.declares_secrets() or cls.evaluate is not TurnGame.evaluate):
            cls.searches = True

    @abstractmethod
    def turn(self, play: PlayT) -> Turn | JointTurn | None: ...

    def legal(self, table: Table[OptionsT, PlayT], seat: str) -> Iterable[Move]:
        """One move for each distinct choice of a seat whose turn it is."""
        return ()

    def turn_seconds(self, options: OptionsT) -> int:
        """0 for no limit."""
        return getattr(options, "turn_seconds", USUAL_TURN_SECONDS)

    def on_timeout(self, table: Table[OptionsT, PlayT], rng: Random) -> Move:
        """A legal move for the first of the seats whose time ran out."""
        return self.quick_move(table, self.to_move(table)[0], rng)

    def bot(self, table: Table[OptionsT, PlayT], seat: str, seed: int) -> Callable[[], Move]:
        """The bot's thinking, which must use only what this seat may see, and must pickle."""
        return self._best_choice(table, seat, seed, 1)

    @final
    def bot_within(
        self, table: Table[OptionsT, PlayT], seat: str, seed: int, budget: float
    ) -> Callable[[], Move]:
        """`bot` on a budget from 1 down to 0, which a game that writes its own `bot` does not have."""
        has_own_bot = type(self).bot is not TurnGame.bot
        return self.bot(table, seat, seed) if has_own_bot else self._best_choice(table, seat, seed, budget)

    def _best_choice(
        self, table: Table[OptionsT, PlayT], seat: str, seed: int, budget: float
    ) -> Callable[[], Move]:
        # The room's level is that of its bots. A hint, or a hand played for a person, is always the best.
        sitter = table.seat(seat)
        is_easy = sitter and sitter.is_bot and getattr(table.options, "bot_level", None) == Level.EASY
        if evaluation := self.evaluate(table, seat, seed, 0 if is_easy else budget):
            return partial(best_move, evaluation)
        return partial(copy, self.quick_move(table, seat, Random(seed)))

    def reading_ms(self, play: PlayT) -> int:
        """How long people need to take in this position. A bot waits so long to move; a person need not."""
        return 0

    def evaluate(
        self, table: Table[OptionsT, PlayT], seat: str, seed: int, budget: float = 1, also: Move | None = None
    ) -> Evaluation | None:
        """How good this seat's choices are, from what it knows. None if the game cannot say.

        ``budget`` scales the work: 1 is a strong bot's, and 0 means no search at all. The move ``also`` is
        among the choices, however poor it looks.
        """
        lookahead = self.lookahead(table, seat)
        return None if lookahead is None else partial(search, lookahead, seed, budget, also)

    def reason(
        self, table: Table[OptionsT, PlayT], seat: str, move: Move, instead_of: Move | None
    ) -> Reason | None:
        """A fact that the seat can see, and that speaks for the move, or for it rather than for another."""
        return None

    def for_retry(self, play: PlayT, rng: Random) -> PlayT:
        """This position, to be played again elsewhere. Any stored seed of later deals is drawn afresh."""
        return play

    def lookahead(self, table: Table[OptionsT, PlayT], seat: str) -> Lookahead[Any] | None:
        """How the search imagines and plays out this position. Making one must take no time."""
        return RulesLookahead(self, table, seat) if self.declares_secrets() else None

    def quick_move(self, table: Table[OptionsT, PlayT], seat: str, rng: Random) -> Move:
        """A move by rule of thumb: the easy bot's, and everybody's in the search's playouts."""
        return rng.choice(list(self.legal(table, seat)))

    def worth(self, table: Table[OptionsT, PlayT], seat: str) -> float | None:
        """What the position is worth to the seat, where a playout may stop. None plays on."""
        result = self.outcome(table, table.changed_at)
        return None if result is None else float(seat in result.winners)

    @final
    def to_move(self, table: Table[OptionsT, PlayT]) -> tuple[str, ...]:
        turn = self.turn(table.current.play) if table.playing else None
        return turn.seats if turn else ()

    @final
    def plain_move(self, table: Table[OptionsT, PlayT], seat: str, rng: Random) -> Move:
        """A move that takes no thinking, for a seat whose bot has failed."""
        is_first = seat == self.to_move(table)[0]
        return self.on_timeout(table, rng) if is_first else self.quick_move(table, seat, rng)

    def deadline(self, table: Table[OptionsT, PlayT]) -> int | None:
        seconds = self.turn_seconds(table.options)
        return table.current.turn_since + seconds * 1000 if seconds and table.playing else None


class Event(Struct, frozen=True, tag_field="kind", rename="camel"):
    """Base of what the table is told of a fact that holds a secret, or that clients know in other words."""

    seat: str | None
    """Whose doing it is."""


class Signal(Struct, frozen=True):
    """Base of news that is shown to everyone at once and never stored."""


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
    gestures: ClassVar[Mapping[str, type[Gesture]]] = {}
    """By the `kind` that a client sends."""
    signals: ClassVar[Mapping[str, type[Signal]]] = {}
    """By the `kind` that clients are sent."""

    @abstractmethod
    def motion(self, table: Table[OptionsT, PlayT], now: int, rng: Random) -> Motion[OptionsT, PlayT]:
        """Start moving from the journaled state, at the start of a match or after a crash."""
