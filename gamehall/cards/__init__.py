"""The card kit: what all card games share. `gamehall.cards.tricks` adds the rules of trick-taking."""

from gamehall.cards.dealing import share_out, shuffled
from gamehall.cards.deck import DECK, JOKERS, Card, Hand, holds, parse, without
from gamehall.cards.game import CardGame
from gamehall.cards.match import CardOptions, Dealing, Dealt, Play, Scored
from gamehall.cards.moves import Give, Pass, PlayCards
from gamehall.cards.view import CardView

__all__ = [
    "DECK",
    "JOKERS",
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
    "holds",
    "parse",
    "share_out",
    "shuffled",
    "without",
]
