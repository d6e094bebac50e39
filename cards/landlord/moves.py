"""What a player of classic Dou Dizhu may do, beside passing."""

from typing import Annotated

from msgspec import Meta, field

from cards.doudizhu_kit.view import Reading
from gamehall import Move
from gamehall.cards import PlayCards

HIGHEST_BID = 3


class Bid(Move, frozen=True):
    """Offer to be the landlord, where the bidding is by points."""

    points: Annotated[int, Meta(ge=0, le=HIGHEST_BID)]
    """Above any earlier bid, or 0 to pass."""


class Call(Move, frozen=True):
    """Call to be the landlord or, once somebody has, rob them of it."""

    yes: bool
    """False declines."""


class Double(Move, frozen=True):
    """Say whether you double what you win or lose in this deal."""

    yes: bool
    """Nobody sees it until all three have answered."""


class Show(Move, frozen=True):
    """As landlord, lay your hand open before the first play. It doubles the stake, and you still lead."""


class PlayAs(PlayCards, frozen=True, omit_defaults=True):
    """Lay down cards, which may be wild."""

    reading: Reading | None = field(default=None, name="as")
    """Which play wild cards are to make. Without it, the strongest is taken."""
