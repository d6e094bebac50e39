"""One deal of a trick-taking game as it is stored: its state, its own moves and its facts."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamehall.cards import match
from gamehall.cards.deck import Card, Hand, without
from gamehall.cards.tricks.sets import hand_of, set_of
from gamehall.facts import Fact
from gamehall.moves import Move

Stage = Literal["blind", "passing", "bidding", "playing"]


class Trick(Struct, frozen=True):
    leader: int
    cards: Hand
    taker: int


class Deal(Struct, frozen=True, omit_defaults=True):
    """It goes through those of its stages that the game has, in the order of `Stage`."""

    hands: tuple[Hand, ...]
    leader: int
    """Of the trick on the table, or of the next one."""
    trump_suit: int | None = None
    turned_up: Card | None = None
    covered: tuple[int, ...] = ()
    """Those who may still bid blind, and so have not seen their cards."""
    blind: tuple[int, ...] = ()
    gift_size: int = 0
    gift_distance: int = 0
    """Gifts go so many places to the left."""
    gifts: dict[int, Hand] = {}
    """By giver."""
    is_passing: bool = False
    bids: dict[int, int] | None = None
    """None in a game with no bidding."""
    tricks: tuple[Trick, ...] = ()
    trick: Hand = ()

    @property
    def stage(self) -> Stage:
        if self.covered:
            return "blind"
        if self.is_passing:
            return "passing"
        return "bidding" if self.bids is not None and len(self.bids) < len(self.hands) else "playing"

    def left_of(self, player: int, places: int = 1) -> int:
        return (player + places) % len(self.hands)

    def plays(self) -> Iterator[tuple[int, Card]]:
        """Every card so far, with its player."""
        for leader, cards in (
            *((each.leader, each.cards) for each in self.tricks),
            (self.leader, self.trick),
        ):
            for places, card in enumerate(cards):
                yield self.left_of(leader, places), card

    def hands_with_gifts(self) -> tuple[Hand, ...]:
        """The hands once everybody's gift has arrived."""
        return tuple(
            hand_of(set_of(hand + self.gifts[self.left_of(player, -self.gift_distance)]))
            for player, hand in enumerate(self.hands)
        )


class Bid(Move, frozen=True):
    """Say how many tricks you will take."""

    tricks: int
    """From 0 to the size of your hand."""


class BlindNil(Move, frozen=True):
    """Answer whether you bid nil before you have seen your cards."""

    yes: bool
    """With false, you see your cards and bid in your turn."""


class Dealt(match.Dealt[Deal], frozen=True, tag="deal"):
    pass


class BlindAnswered(Fact, frozen=True, tag="blind"):
    """Somebody bid nil blind, or chose to look at their cards."""

    seat: str
    """Who answered."""
    yes: bool
    """Whether they bid it."""


class Gave(Fact, frozen=True, tag="give"):
    seat: str
    cards: Hand


class Exchanged(Fact, frozen=True, tag="exchange"):
    """Everybody has given, and the gifts have arrived."""

    seat: str
    """Who will lead."""


class BidMade(Fact, frozen=True, tag="bid"):
    """Somebody bid."""

    seat: str
    """Who bid."""
    tricks: int
    """How many they mean to take."""


class Played(Fact, frozen=True, tag="play"):
    """Somebody played a card."""

    seat: str
    """Who played."""
    cards: Hand
    """The one card."""


class Taken(Fact, frozen=True, tag="trick"):
    """Somebody took the trick."""

    seat: str
    """Who took it."""
    cards: Hand
    """Its cards, from the lead on."""


def apply(deal: Deal, seats: tuple[str, ...], fact: Fact) -> Deal:
    match fact:
        case BlindAnswered(seat, yes):
            player = seats.index(seat)
            deal = replace(deal, covered=tuple(each for each in deal.covered if each != player))
            return replace(_with_bid(deal, player, 0), blind=(*deal.blind, player)) if yes else deal
        case Gave(seat, cards):
            player = seats.index(seat)
            return replace(
                deal, hands=_hands_without(deal, player, cards), gifts=deal.gifts | {player: cards}
            )
        case Exchanged(seat):
            return replace(deal, hands=deal.hands_with_gifts(), is_passing=False, leader=seats.index(seat))
        case BidMade(seat, tricks):
            return _with_bid(deal, seats.index(seat), tricks)
        case Played(seat, cards):
            return replace(
                deal, hands=_hands_without(deal, seats.index(seat), cards), trick=deal.trick + cards
            )
        case Taken(seat, cards):
            taken = Trick(deal.leader, cards, seats.index(seat))
            return replace(deal, tricks=(*deal.tricks, taken), trick=(), leader=taken.taker)
    return deal


def _with_bid(deal: Deal, player: int, tricks: int) -> Deal:
    return replace(deal, bids=(deal.bids or {}) | {player: tricks})


def _hands_without(deal: Deal, player: int, cards: Hand) -> tuple[Hand, ...]:
    return (*deal.hands[:player], without(deal.hands[player], cards), *deal.hands[player + 1 :])
