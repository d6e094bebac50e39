"""The house rules of Spades."""

from typing import Annotated

from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from gamehall import Label
from gamehall.cards import CardOptions


class Options(CardOptions, frozen=True):
    """The options of a room of Spades."""

    target: Annotated[int, Meta(ge=1, le=2000), Label(_("Points that end the match"))] = 500
    """The match ends when a side has so many points."""
    bag_penalty: Annotated[bool, Label(_("Every tenth bag costs 100 points"))] = True
    """Whether every tenth bag costs 100."""
    nil_tricks_count: Annotated[bool, Label(_("The tricks of a failed nil count for the side"))] = True
    """Whether the tricks of a player who bid nil count towards their side's bid and bags."""
    blind_nil: Annotated[bool, Label(_("Blind nil, for 200 points"))] = False
    """Whether a player may bid nil before seeing their cards, to win or lose 200."""
