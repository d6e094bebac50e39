"""A match of several deals: its options, state and facts. Players are numbered in the order of play."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from gamehall.cards.deck import Hand
from gamehall.evaluation import Level
from gamehall.facts import Fact
from gamehall.fields import Wire

MOST_DEALS = 30


class CardOptions(Wire, frozen=True):
    """The options that every card game has."""

    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 60
    """The time for a move, or 0 for no limit."""
    bot_level: Level = Level.STRONG
    """How well the table's bots play."""
    deals: Annotated[int, Meta(ge=0, le=MOST_DEALS)] = 0
    """The number of deals in a match, or 0 for the game's usual end."""
    deal: tuple[Hand, ...] | None = None
    """Set-up hands for the first deal, in the order of play. The last one deals, and the match is unrated."""


OptionsT = TypeVar("OptionsT", bound=CardOptions)
DealT = TypeVar("DealT")


class Play(Struct, Generic[OptionsT, DealT], frozen=True):
    """The whole state of a match."""

    options: OptionsT
    """The room's, with no set-up hands."""
    deals: int
    """How many are played, or 0 in a match to a score. A game's usual number may be above `MOST_DEALS`."""
    seats: tuple[str, ...]
    sides: dict[str, str]
    """By seat. Empty when everybody plays for themselves."""
    seed: str
    """The secret from which every deal is shuffled."""
    is_duplicate: bool
    """Other tables are dealt the same cards, so no deal may depend on how an earlier one went."""
    dealer: int
    deal: DealT
    number: int = 1
    sheet: tuple[dict[str, int], ...] = ()
    stats: dict[str, dict[str, int]] = {}
    """By seat, summed over the finished deals."""
    paused_until: int | None = None

    @property
    def is_scored(self) -> bool:
        """Whether the deal on the table is finished."""
        return len(self.sheet) == self.number

    @property
    def totals(self) -> dict[str, int]:
        return {seat: sum([row[seat] for row in self.sheet]) for seat in self.seats}


@dataclass(frozen=True)
class Dealing(Generic[OptionsT]):
    """All that a game is given to make a new deal."""

    options: OptionsT
    players: int
    number: int
    dealer: int
    deck: Hand
    """Shuffled, and without any set-up hands."""
    set_up: tuple[Hand, ...] | None = None
    before: Play[OptionsT, Any] | None = None
    """The match as the previous deal left it."""

    def hands(self, size: int) -> tuple[tuple[Hand, ...], Hand]:
        """A hand of this size for each player, or else the set-up hands; and the cards that are left."""
        if self.set_up:
            return self.set_up, self.deck
        dealt = size * self.players
        if not 0 < dealt <= len(self.deck):
            raise ValueError(f"{len(self.deck)} cards do not make {self.players} hands of {size}")
        return tuple(self.deck[start : start + size] for start in range(0, dealt, size)), self.deck[dealt:]


class Dealt(Fact, Generic[DealT], frozen=True):
    """A deal after the first. A game stores it through a subclass that names its own type of deal."""

    number: int
    dealer: str
    deal: DealT


class Scored(Fact, frozen=True, tag="score", rename="camel"):
    """A deal is over."""

    deal_number: int
    """From 1."""
    points: dict[str, int]
    """What each seat scored: the new row of the sheet."""
    stats: dict[str, dict[str, int]] = {}
    """What the deal adds to each seat's statistics."""


class Continued(Fact, frozen=True, tag="continued"):
    """A pause is over."""
