"""What a Dou Dizhu room's creator may choose."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from cards.doudizhu.cards import DECK, LARGEST_HAND, Card, in_order
from cards.doudizhu.rules import Hand
from gamehall import fields
from gamehall.refusal import Refusal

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


class OptionsRequest(Struct, frozen=True, rename="camel"):
    turn_seconds: Annotated[int, Meta(ge=0, le=600)] = 60
    hand_size: Annotated[int, Meta(ge=1, le=LARGEST_HAND)] | None = None
    trios: bool = False
    deal: list[list[Card]] | None = None


def read(raw: Mapping[str, object]) -> Options:
    asked = fields.read(raw, OptionsRequest)
    deal = None if asked.deal is None else _checked(asked.deal)
    return Options(asked.turn_seconds, asked.hand_size, asked.trios, deal)


def _checked(deal: list[list[Card]]) -> tuple[Hand, ...]:
    if not all(1 <= len(hand) <= LARGEST_HAND for hand in deal):
        raise Refusal("invalid_message", "each hand of a deal needs 1 to %(most)s cards", most=LARGEST_HAND)
    cards = [card for hand in deal for card in hand]
    if not set(cards) <= set(DECK):
        raise Refusal("invalid_message", "the deal holds a card that is not in the deck")
    if len(set(cards)) != len(cards):
        raise Refusal("invalid_message", "the deal holds the same card twice")
    return tuple(in_order(hand) for hand in deal)
