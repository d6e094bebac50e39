"""What a Dou Dizhu room's creator may choose."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

import gamehall
from cards.doudizhu.cards import DECK
from cards.doudizhu_kit.combinations import LARGEST_HAND
from cards.doudizhu_kit.plays import checked_hands
from gamehall import Wire
from gamehall.cards import Card, Hand

USUAL_HAND = 10
SMALLEST_RATED_HAND = 5
"""With fewer cards, the deal decides the game."""


class Options(Struct, frozen=True):
    turn_seconds: int = 60
    hand_size: int | None = None
    trios: bool = False
    deal: tuple[Hand, ...] | None = None

    def cards_each(self, players: int) -> int:
        return self.hand_size or min(USUAL_HAND, len(DECK) // players)


class OptionsRequest(Wire, frozen=True):
    """The options of a room of the endgame edition."""

    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 60
    """The time for a move, or 0 for no limit."""
    hand_size: Annotated[int, Meta(ge=1, le=LARGEST_HAND)] | None = None
    """The cards dealt to each player: by default 10, or as many as the deck allows."""
    trios: bool = False
    """Whether a trio may be played alone or with a pair."""
    deal: list[list[Card]] | None = None
    """Set-up hands, in joining order, which make the game unrated."""


def read(raw: Mapping[str, object]) -> Options:
    asked = gamehall.read(raw, OptionsRequest)
    deal = None if asked.deal is None else checked_hands(asked.deal, DECK)
    return Options(asked.turn_seconds, asked.hand_size, asked.trios, deal)
