"""Plays and passes as facts, and the cards that they are made of."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from cards.doudizhu_kit.combinations import LARGEST_HAND, Combination, Values
from gamehall import Fact, Move, Refusal
from gamehall.cards import Card, Hand, Pass, PlayCards, check_set_up


class Played(Fact, frozen=True, tag="played", omit_defaults=True):
    seat: str
    cards: Hand
    combination: Combination
    shape: Values = ()
    """In a deal with wild cards, the value that each card stands for."""


class Passed(Fact, frozen=True, tag="passed"):
    seat: str


class Lead(Struct, frozen=True):
    """The play to beat."""

    player: int
    cards: Hand
    combination: Combination


def in_order(held: Iterable[Card]) -> Hand:
    """Lowest value first, as a hand is held."""
    return tuple(sorted(held, key=lambda card: (card.value, card.suit)))


def values_of(cards: Sequence[Card]) -> Values:
    return tuple([card.value for card in cards])


def cards_for(values: Values, hand: Hand) -> Hand:
    """Cards of the hand with these values."""
    wanted = Counter(values)
    chosen = []
    for card in hand:
        if wanted[card.value]:
            wanted[card.value] -= 1
            chosen.append(card)
    return tuple(chosen)


def move_for(values: Values, hand: Hand) -> Move:
    """No values make a pass."""
    return PlayCards(cards_for(values, hand)) if values else Pass()


def checked_hands(deal: Sequence[Sequence[Card]], deck: Sequence[Card]) -> tuple[Hand, ...]:
    """Set-up hands in order, unless this deck could not have dealt them."""
    if not all(1 <= len(hand) <= LARGEST_HAND for hand in deal):
        raise Refusal("invalid_message", "each hand of a deal needs 1 to %(most)s cards", most=LARGEST_HAND)
    check_set_up(deal, deck)
    return tuple(in_order(hand) for hand in deal)
