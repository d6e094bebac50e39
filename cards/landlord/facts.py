"""What the journal records of classic Dou Dizhu, beside plays, passes and scores."""

from cards.landlord.state import Deal
from gamehall import Fact
from gamehall.cards import Dealt, Hand


class NextDeal(Dealt[Deal], frozen=True, tag="dealt"):
    pass


class BidMade(Fact, frozen=True, tag="bid_made"):
    seat: str
    points: int


class Called(Fact, frozen=True, tag="call", rename="camel"):
    """Somebody called, robbed or declined."""

    seat: str
    """Who it was."""
    yes: bool
    """False if they declined."""
    is_robbing: bool
    """Whether somebody had called already."""


class Redealt(Fact, frozen=True, tag="redealt"):
    hands: tuple[Hand, ...]
    kitty: Hand


class LandlordChosen(Fact, frozen=True, tag="landlord_chosen"):
    seat: str
    points: int
    kitty: Hand


class WildDrawn(Fact, frozen=True, tag="wild"):
    """A value was drawn to be wild."""

    value: int
    """From 3 to 15, which is the two."""


class DoubleChosen(Fact, frozen=True, tag="double_chosen"):
    seat: str
    yes: bool


class DoubleShown(Fact, frozen=True, tag="double"):
    """All three have answered, and this is what one of them said."""

    seat: str
    """Who it was."""
    yes: bool
    """Whether they doubled."""


class HandShown(Fact, frozen=True, tag="show"):
    """The landlord laid their hand open."""

    seat: str
    """The landlord's."""
