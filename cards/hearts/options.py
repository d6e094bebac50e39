"""The house rules of Hearts."""

from typing import Annotated

from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from gamehall import Label
from gamehall.cards import CardOptions


class Options(CardOptions, frozen=True):
    """The options of a room of Hearts."""

    target: Annotated[int, Meta(ge=1, le=1000), Label(_("Points that end the match"))] = 100
    """The match ends when somebody has so many points."""
    passing: Annotated[bool, Label(_("Pass three cards before a deal"))] = True
    """Whether cards are passed before three deals out of four."""
    queen_breaks_hearts: Annotated[bool, Label(_("The queen of spades breaks hearts"))] = True
    """Whether hearts may be led once the queen of spades has been played."""
    jack_of_diamonds: Annotated[bool, Label(_("The jack of diamonds takes off 10 points"))] = False
    """Whether the jack of diamonds is worth −10."""
