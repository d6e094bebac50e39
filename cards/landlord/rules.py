"""One game of classic Dou Dizhu: its state, its moves, and the facts that they cause."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cards.doudizhu import cards
from cards.doudizhu_kit.combinations import ROCKET, Combination, Kind, Values, beats
from cards.doudizhu_kit.plays import Lead, Passed, Played, in_order, values_of
from cards.landlord.combinations import classify
from gamehall import Fact, Move, Refusal
from gamehall.cards import ACE, Card, Hand, Pass, PlayCards
from gamehall.cards.climbing import check_move

DECK = tuple(card for card in cards.DECK if card.value != cards.SUPER)
PLAYERS, HAND, KITTY = 3, 17, 3
HIGHEST_BID = 3
MOST_DEALS = 3
LANDLORD, PEASANTS = "landlord", "peasants"


class Bid(Move, frozen=True):
    """Offer to be the landlord."""

    points: Annotated[int, Meta(ge=0, le=HIGHEST_BID)]
    """Above any earlier bid, or 0 to pass."""


class BidMade(Fact, frozen=True, tag="bid_made"):
    seat: str
    points: int


class Redealt(Fact, frozen=True, tag="redealt"):
    hands: tuple[Hand, ...]
    kitty: Hand


class LandlordChosen(Fact, frozen=True, tag="landlord_chosen"):
    seat: str
    points: int
    kitty: Hand


class Play(Struct, frozen=True):
    """Players are known by their index in `seats`."""

    seats: tuple[str, ...]
    hands: tuple[Hand, ...]
    kitty: Hand
    first_bidder: int
    is_set_up: bool = False
    deals: int = 1
    bids: tuple[int, ...] = ()
    """Those of this deal, from the first bidder's on."""
    landlord: int | None = None
    bid: int = 0
    """The highest so far."""
    history: tuple[Hand, ...] = ()
    """Every move from the landlord's first on. A pass has no cards."""
    lead: Lead | None = None
    bombs: tuple[int, ...] = (0, 0, 0)
    """How many each player has played, the rocket among them."""

    @property
    def turn(self) -> int:
        if self.landlord is None:
            return (self.first_bidder + len(self.bids)) % PLAYERS
        return (self.landlord + len(self.history)) % PLAYERS

    def moves_of(self, player: int) -> tuple[Hand, ...]:
        return self.history[(player - (self.landlord or 0)) % PLAYERS :: PLAYERS]

    def side_of(self, player: int) -> str | None:
        if self.landlord is None:
            return None
        return LANDLORD if player == self.landlord else PEASANTS

    @property
    def winning_side(self) -> str | None:
        return next((self.side_of(player) for player, hand in enumerate(self.hands) if not hand), None)

    @property
    def is_spring(self) -> bool:
        """The losers never got into the game: the peasants played no card, or the landlord only led."""
        movers = [index % PLAYERS for index, move in enumerate(self.history) if move]
        if self.winning_side == LANDLORD:
            return not any(movers)
        return self.winning_side == PEASANTS and movers.count(0) == 1

    @property
    def multiplier(self) -> int:
        return 1 << (sum(self.bombs) + self.is_spring)

    @property
    def stake(self) -> int:
        return self.bid * self.multiplier

    def score_of(self, player: int) -> int:
        if self.winning_side is None:
            return 0
        stakes = 2 if player == self.landlord else 1
        return stakes * self.stake * (1 if self.side_of(player) == self.winning_side else -1)

    def unseen_by(self, hand: Hand) -> list[Card]:
        """The cards of the deck that have not been played and are not in this hand."""
        seen = set(hand).union(*self.history)
        return [card for card in DECK if card not in seen]


def deal(rng: Random) -> tuple[tuple[Hand, ...], Hand]:
    """Three hands and a kitty."""
    deck = rng.sample(DECK, len(DECK))
    return tuple(in_order(deck[KITTY + each :: PLAYERS]) for each in range(PLAYERS)), in_order(deck[:KITTY])


def open_bids(play: Play) -> list[int]:
    return [0, *range(play.bid + 1, HIGHEST_BID + 1)]


def decide(play: Play, move: Move, rng: Random) -> list[Fact]:
    """The facts that the mover's move causes."""
    if play.landlord is None:
        if not isinstance(move, Bid):
            raise Refusal("wrong_state", "the bidding is not over: bid 1, 2 or 3, or 0 to pass")
        return list(_decide_bid(play, move.points, rng))
    if isinstance(move, Bid):
        raise Refusal("wrong_state", "the bidding is over")
    seat = play.seats[play.turn]
    check_move(
        move.cards if isinstance(move, PlayCards) else Pass(), play.hands[play.turn], leads=play.lead is None
    )
    if not isinstance(move, PlayCards):
        return [Passed(seat)]
    played = in_order(move.cards)
    made = classify(values_of(played))
    if made is None:
        raise _why_no_play(values_of(played))
    if play.lead and not beats(made, play.lead.combination):
        raise _why_too_low(made, play.lead.combination)
    return [Played(seat, played, made)]


def _decide_bid(play: Play, points: int, rng: Random) -> Iterator[Fact]:
    if points not in open_bids(play):
        raise Refusal("too_low", "bid more than %(points)s, or pass", points=play.bid)
    yield BidMade(play.seats[play.turn], points)
    bids = (*play.bids, points)
    if points < HIGHEST_BID and len(bids) < PLAYERS:
        return
    if any(bids) or play.deals == MOST_DEALS:
        landlord = (play.first_bidder + bids.index(max(bids))) % PLAYERS
        yield LandlordChosen(play.seats[landlord], max(*bids, 1), play.kitty)
    else:
        yield Redealt(play.hands, play.kitty) if play.is_set_up else Redealt(*deal(rng))


def _why_no_play(values: Values) -> Refusal:
    counts = Counter(values)
    widths = set(counts.values())
    if values[-2:] == ROCKET and max(widths) >= 3:
        return Refusal("invalid_combination", "the two jokers cannot both be extra cards")
    if len(widths) == 1 and len(counts) == values[-1] - values[0] + 1:
        if values[-1] > ACE:
            return Refusal("invalid_combination", "a run stops at the ace: it holds no 2 and no joker")
        if widths == {1}:
            return Refusal("invalid_combination", "a straight needs five cards or more")
        if widths == {2}:
            return Refusal("invalid_combination", "a run of pairs needs three pairs or more")
    if max(widths) == 4:
        return Refusal("invalid_combination", "four of a kind goes alone, or with two cards or two pairs")
    if max(widths) == 3:
        return Refusal("invalid_combination", "trios go alone or in a row, each with one card or one pair")
    return Refusal("invalid_combination", "those cards make no combination")


def _why_too_low(made: Combination, table: Combination) -> Refusal:
    if table.kind == Kind.ROCKET:
        return Refusal("too_low", "nothing beats the rocket")
    if table.is_bomb:
        return Refusal("too_low", "only a higher bomb or the rocket beats a bomb")
    if (made.kind, made.length) != (table.kind, table.length):
        return Refusal("too_low", "answer with the same type and as many cards, or with a bomb")
    return Refusal("too_low", "those cards do not beat the last play")


def apply(play: Play, fact: Fact) -> Play:
    match fact:
        case BidMade(_, points):
            return replace(play, bids=(*play.bids, points), bid=max(play.bid, points))
        case Redealt(hands, kitty):
            return replace(play, hands=hands, kitty=kitty, bids=(), deals=play.deals + 1)
        case LandlordChosen(seat, points, kitty):
            landlord = play.seats.index(seat)
            hands = _with_hand(play, landlord, in_order(play.hands[landlord] + kitty))
            return replace(play, hands=hands, landlord=landlord, bid=points)
        case Played(_, played, made):
            mover = play.turn
            return replace(
                play,
                hands=_with_hand(
                    play, mover, tuple(card for card in play.hands[mover] if card not in played)
                ),
                history=(*play.history, played),
                lead=Lead(mover, played, made),
                bombs=tuple(n + (each == mover and made.is_bomb) for each, n in enumerate(play.bombs)),
            )
        case Passed():
            return replace(play, history=(*play.history, ()), lead=play.lead if play.history[-1] else None)
    return play


def _with_hand(play: Play, player: int, hand: Hand) -> tuple[Hand, ...]:
    return (*play.hands[:player], hand, *play.hands[player + 1 :])
