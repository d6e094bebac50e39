"""What players and watchers are shown of a trick-taking game."""

from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from gamehall.cards.deck import Card, Hand
from gamehall.cards.match import Play
from gamehall.cards.tricks.deal import Deal
from gamehall.cards.tricks.rules import TrickRules
from gamehall.cards.tricks.sets import set_of
from gamehall.cards.view import CardView
from gamehall.fields import Wire
from gamehall.game import Event


class TrickCard(Wire, frozen=True):
    """A card in a trick."""

    seat: str
    """Who played it."""
    card: Card
    """The card."""


class LastTrick(Wire, frozen=True):
    """The latest finished trick of this deal."""

    seat: str
    """Who took it."""
    cards: list[TrickCard]
    """From the lead on."""


class Gift(Wire, frozen=True):
    """The cards that everybody gives away at the start of this deal."""

    count: int
    """How many."""
    direction: Literal["left", "right", "across"]
    """Where they go. Left is the next seat in the order of play."""
    to: str | None = None
    """The seat that gets yours."""
    giver: str | None = field(default=None, name="from")
    """The seat that gives to you."""
    given: Hand = ()
    """What you gave."""
    received: Hand = ()
    """What you got, once everybody has given."""


class TrickView(CardView, frozen=True, kw_only=True):
    """A match of a trick-taking game."""

    phase: Literal["passing", "bidding", "playing", "paused"]
    """Nobody moves while it is `paused`, which it is briefly after a trick or a deal."""
    trick: list[TrickCard]
    """The cards on the table, from the lead on. A finished trick stays for its pause."""
    last_trick: LastTrick | None
    """The latest finished trick of this deal."""
    tricks: dict[str, int]
    """How many each seat has taken in this deal."""
    points: dict[str, int] | None
    """What the cards in those tricks count, in a game where cards do."""
    bids: dict[str, int] | None
    """The bids so far, in a game with bidding."""
    nil: bool
    """Whether a bid of 0 is called nil."""
    blind: list[str]
    """The seats that bid nil without looking. Your `hand` is empty until you have answered."""
    trump: Card | None
    """The card that was turned up to name trumps."""
    trump_suit: int | None
    """The suit that is trumps."""
    gift: Gift | None
    """Null in a deal with no passing."""


class DealEvent(Event, frozen=True, tag="deal"):
    """The cards were dealt for a deal after the first."""

    deal_number: int
    """From 2."""
    dealer: str
    """The seat that dealt."""
    trump: Card | None
    """The card that was turned up to name trumps."""


class GiveEvent(Event, frozen=True, tag="give"):
    """Somebody has chosen their gift."""


def public(rules: TrickRules[Any], play: Play[Any, Deal]) -> TrickView:
    seats, deal = play.seats, play.deal
    tricks, won = dict.fromkeys(seats, 0), dict.fromkeys(seats, 0)
    for trick in deal.tricks:
        tricks[seats[trick.taker]] += 1
        won[seats[trick.taker]] |= set_of(trick.cards)
    points = {seat: n for seat in seats if (n := rules.card_points(play.options, won[seat])) is not None}
    last = None
    if deal.tricks:
        trick = deal.tricks[-1]
        last = LastTrick(seats[trick.taker], _laid_out(play, trick.leader, trick.cards))
    is_paused = play.paused_until is not None or play.is_scored
    return TrickView(
        **rules.match_view(play, deal.hands),
        phase="paused" if is_paused else "bidding" if deal.stage == "blind" else deal.stage,
        trick=last.cards if last and is_paused else _laid_out(play, deal.leader, deal.trick),
        last_trick=last,
        tricks=tricks,
        points=points or None,
        bids=None if deal.bids is None else {seats[player]: bid for player, bid in deal.bids.items()},
        nil=rules.has_nil,
        blind=[seats[player] for player in deal.blind],
        trump=deal.turned_up,
        trump_suit=deal.trump_suit,
        gift=_gift(deal),
    )


def own(shown: TrickView, play: Play[Any, Deal], player: int) -> TrickView:
    deal = play.deal
    giver = deal.left_of(player, -deal.gift_distance)
    gift = shown.gift and replace(
        shown.gift,
        to=play.seats[deal.left_of(player, deal.gift_distance)],
        giver=play.seats[giver],
        given=deal.gifts.get(player, ()),
        received=() if deal.is_passing else deal.gifts[giver],
    )
    return replace(shown, hand=() if player in deal.covered else deal.hands[player], gift=gift)


def _laid_out(play: Play[Any, Deal], leader: int, cards: Hand) -> list[TrickCard]:
    return [
        TrickCard(play.seats[play.deal.left_of(leader, places)], card) for places, card in enumerate(cards)
    ]


def _gift(deal: Deal) -> Gift | None:
    if not deal.gift_distance:
        return None
    if deal.gift_distance == 1:
        return Gift(deal.gift_size, "left")
    return Gift(deal.gift_size, "right" if deal.gift_distance == len(deal.hands) - 1 else "across")
