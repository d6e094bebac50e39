"""Rules of thumb that suit most trick-taking games. They use only what the mover can see."""

from typing import Any

from gamehall.cards.tricks.position import Position
from gamehall.cards.tricks.sets import ABOVE, CARD_OF, SUITS, Cards, each, highest, lowest

_PLAIN_STRENGTHS = (0, 0, 0, 0, 0, 0, 0, 0.02, 0.05, 0.12, 0.3, 0.65, 1)
_TRUMP_STRENGTHS = (0.35, 0.38, 0.42, 0.46, 0.5, 0.55, 0.6, 0.68, 0.76, 0.86, 1, 1.15, 1.3)
"""How much each face, from the two to the ace, helps to take tricks."""
_RANKS = {card: (card.bit_length() - 1) // len(SUITS) for card in CARD_OF}


def take(position: Position[Any], playable: Cards) -> Cards:
    """Win the trick if that looks possible, and otherwise spend as little as can be."""
    unplayed = ~(position.played | position.hands[position.mover])
    if not position.led:
        tops = [highest(playable & suit) for suit in SUITS if playable & suit > unplayed & suit]
        return max(tops) if tops else spare(position, playable)
    winning = playable & position.beating
    if not winning:
        return spare(position, playable)
    if position.waiting and winning & position.led and not ABOVE[top := highest(winning)] & unplayed:
        return top
    return lowest(winning)


def duck(position: Position[Any], playable: Cards) -> Cards:
    """Lose the trick if that is possible, and be rid of a dangerous card."""
    if not position.led:
        return spare(position, playable)
    if losing := playable & ~position.beating:
        return highest(losing & position.trumps or losing)
    return lowest(playable) if position.waiting else highest(playable)


def spare(position: Position[Any], playable: Cards) -> Cards:
    """The card that is least likely to take a trick."""
    return lowest(playable & ~position.trumps or playable)


def likely_tricks(position: Position[Any], hand: Cards) -> float:
    """The hand's strength against an average hand's, which takes an even share of the tricks."""
    trumps = position.trumps
    strength = sum(
        [(_TRUMP_STRENGTHS if card & trumps else _PLAIN_STRENGTHS)[_RANKS[card]] for card in each(hand)]
    )
    in_deck = 3 * sum(_PLAIN_STRENGTHS) + sum(_TRUMP_STRENGTHS if trumps else _PLAIN_STRENGTHS)
    return strength / (in_deck / len(CARD_OF)) / position.players
