"""What the creator of a classic Dou Dizhu room may choose."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

import gamehall
from cards.doudizhu_kit.plays import checked_hands
from cards.landlord.rules import DECK, HAND, KITTY, PLAYERS
from gamehall import Level, Refusal, Wire
from gamehall.cards import Hand


class Options(Wire, frozen=True):
    """The options of a room of classic Dou Dizhu."""

    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 60
    """The time for a move, or 0 for no limit."""
    card_counter: bool = False
    """Whether the view counts the cards that its reader has not seen."""
    bot_level: Level = Level.STRONG
    """How well the table's bots play."""
    deal: tuple[Hand, ...] | None = None
    """Three set-up hands in joining order, which need `kitty` or `landlord` and make the game unrated."""
    kitty: Hand | None = None
    """The three cards that the players of a set-up deal bid for."""
    landlord: Annotated[int, Meta(ge=0, le=PLAYERS - 1)] | None = None
    """The index of the set-up hand that is landlord for 1, with no bidding."""


def read(raw: Mapping[str, object]) -> Options:
    asked = gamehall.read(raw, Options)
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
