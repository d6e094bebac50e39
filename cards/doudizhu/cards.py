"""The 55 cards of the endgame edition. The classic game leaves out the Super."""

from gamehall import cards
from gamehall.cards import Card

SUPER, SUPER_SUIT = 18, 5

DECK = (*cards.DECK, *cards.JOKERS, Card(SUPER_SUIT, SUPER))
