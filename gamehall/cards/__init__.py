"""The card kit: what all card games share. `gamehall.cards.tricks` adds the rules of trick-taking."""

from gamehall.cards.dealing import check_set_up, first_dealer, new_seed, share_out, shuffled
from gamehall.cards.deck import (
    ACE,
    BIG_JOKER,
    DECK,
    JOKERS,
    SMALL_JOKER,
    THREE,
    TWO,
    Card,
    Hand,
    holds,
    parse,
    without,
)
from gamehall.cards.game import CardGame
from gamehall.cards.match import CardOptions, Dealing, Dealt, Play, Scored
from gamehall.cards.moves import Give, Pass, PlayCards
from gamehall.cards.view import CardView

__all__ = [
    "ACE",
    "BIG_JOKER",
    "DECK",
    "JOKERS",
    "SMALL_JOKER",
    "THREE",
    "TWO",
    "Card",
    "CardGame",
    "CardOptions",
    "CardView",
    "Dealing",
    "Dealt",
    "Give",
    "Hand",
    "Pass",
    "Play",
    "PlayCards",
    "Scored",
    "check_set_up",
    "first_dealer",
    "holds",
    "new_seed",
    "parse",
    "share_out",
    "shuffled",
    "without",
]
