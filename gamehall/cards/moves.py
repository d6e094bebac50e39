"""The moves that are spelled alike in every card game."""

from gamehall.cards.deck import Hand
from gamehall.moves import Move


class PlayCards(Move, frozen=True):
    """Lay down cards."""

    cards: Hand
    """From your hand, in any order."""


class Pass(Move, frozen=True):
    """Leave the last play unbeaten."""


class Give(Move, frozen=True):
    """Give cards to another player."""

    cards: Hand
    """From your hand, in any order."""
