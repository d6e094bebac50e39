"""Trick-taking games. docs/add-a-game.md builds one step by step."""

from gamehall.cards.tricks.deal import Bid, BlindNil
from gamehall.cards.tricks.game import TrickGame
from gamehall.cards.tricks.position import Position
from gamehall.cards.tricks.sets import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    SUITS,
    Cards,
    cards,
    each,
    highest,
    lowest,
)
from gamehall.cards.tricks.tactics import duck, likely_tricks, spare, take

__all__ = [
    "CLUBS",
    "DIAMONDS",
    "HEARTS",
    "SPADES",
    "SUITS",
    "Bid",
    "BlindNil",
    "Cards",
    "Position",
    "TrickGame",
    "cards",
    "duck",
    "each",
    "highest",
    "likely_tricks",
    "lowest",
    "spare",
    "take",
]
