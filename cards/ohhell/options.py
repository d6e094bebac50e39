"""The house rules of Oh Hell."""

from typing import Annotated, Literal

from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from gamehall import Label
from gamehall.cards import Card, CardOptions

_ORDERS = {"downUp": _("Shrink, then grow"), "upDown": _("Grow, then shrink"), "down": _("Only shrink")}


class Options(CardOptions, frozen=True):
    """The options of a room of Oh Hell."""

    max_cards: Annotated[int, Meta(ge=1, le=17), Label(_("Cards in the largest hand"))] = 10
    """The size of the largest hand, as far as the deck allows."""
    order: Annotated[Literal["downUp", "upDown", "down"], Label(_("Size of the hands"), choices=_ORDERS)] = (
        "downUp"
    )
    """How the size of the hands changes from deal to deal."""
    hook: Annotated[bool, Label(_("The dealer may not make the bids add up"))] = True
    """Whether the dealer is forbidden the bid that would make the bids total the tricks."""
    miss_scores_tricks: Annotated[bool, Label(_("A missed bid still scores its tricks"))] = True
    """Whether a player who misses their bid still scores 1 a trick."""
    trump: Card | None = None
    """The card that is turned up in a set-up `deal`."""
