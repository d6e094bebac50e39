"""What the creator of a classic Dou Dizhu room may choose."""

from collections.abc import Mapping
from typing import Annotated, Literal

from django.utils.translation import gettext_lazy as _
from msgspec import Meta
from msgspec.structs import replace

import gamehall
from cards.doudizhu_kit.plays import checked_hands
from cards.landlord.state import DECK, HAND, KITTY, PLAYERS
from gamehall import Label, Refusal
from gamehall.cards import THREE, TWO, CardOptions, Hand
from gamehall.cards.match import MOST_DEALS

BIDDING = Label(_("Bidding"), choices={"points": _("1, 2 or 3 points"), "rob": _("Call and rob")})
DOUBLING = Label(_("Doubling"), _("Before the first play, each player may double their own stake."))
OPEN_HAND = Label(_("Open hand"), _("The landlord may show their cards, for twice the stake."))
WILD = Label(_("Wild cards"), _("One value is drawn each deal. Its cards stand for any but a joker."))
COUNTER = Label(_("Card counter"), _("Shows everybody which cards they have not seen yet."))


class Options(CardOptions, frozen=True):
    """The options of a room of classic Dou Dizhu."""

    deals: Annotated[int, Meta(ge=0, le=MOST_DEALS), Label(_("Deals"), choices={"0": "1"})] = 1
    """The number of deals in a match. With several, nobody has a side and the highest total wins."""
    bidding: Annotated[Literal["points", "rob"], BIDDING] = "points"
    """Whether players bid 1 to 3 points to be the landlord, or call and rob."""
    doubling: Annotated[bool, DOUBLING] = False
    """Whether all three may double once there is a landlord."""
    open_hand: Annotated[bool, OPEN_HAND] = False
    """Whether the landlord may show their hand before the first play."""
    wild: Annotated[bool, WILD] = False
    """Whether a value is drawn to be wild in each deal."""
    card_counter: Annotated[bool, COUNTER] = False
    """Whether the view counts the cards that its reader has not seen."""
    deal: tuple[Hand, ...] | None = None
    """Three set-up hands in joining order, which need `kitty` or `landlord` and make the game unrated."""
    kitty: Hand | None = None
    """The three cards that the players of a set-up deal bid for."""
    landlord: Annotated[int, Meta(ge=0, le=PLAYERS - 1)] | None = None
    """The index of the set-up hand that is landlord for 1, with no bidding."""
    wild_value: Annotated[int, Meta(ge=THREE, le=TWO)] | None = None
    """The wild value of a set-up deal."""


def read(raw: Mapping[str, object]) -> Options:
    asked = gamehall.read(raw, Options)
    if asked.wild_value is not None and not (asked.wild and asked.deal):
        raise Refusal("invalid_message", "wildValue goes only with wild and a deal")
    if asked.deal is None:
        if asked.kitty is not None or asked.landlord is not None:
            raise Refusal("invalid_message", "kitty and landlord go only with a deal")
        return asked
    if len(asked.deal) != PLAYERS:
        raise Refusal("invalid_message", "a deal needs three hands")
    if (asked.kitty is None) == (asked.landlord is None):
        raise Refusal("invalid_message", "a deal needs either a kitty or a landlord, and not both")
    if asked.kitty is None:
        return replace(asked, deal=checked_hands(asked.deal, DECK))
    if len(asked.kitty) != KITTY:
        raise Refusal("invalid_message", "the kitty needs three cards")
    if max(map(len, asked.deal)) > HAND:
        raise Refusal("invalid_message", "with a kitty, a hand has at most %(most)s cards", most=HAND)
    *deal, kitty = checked_hands([*asked.deal, asked.kitty], DECK)
    return replace(asked, deal=tuple(deal), kitty=kitty)
