"""Deal from a match's secret seed, and deal again what a seat cannot see."""

from collections.abc import Container, Sequence
from random import Random
from typing import TypeVar

from gamehall.cards.deck import Card, Hand, holds
from gamehall.refusal import Refusal

T = TypeVar("T")


def new_seed(rng: Random) -> str:
    return f"{rng.getrandbits(128):032x}"


def shuffled(deck: Sequence[Card], seed: str, number: int) -> Hand:
    """The deck for one deal of a match. No deal tells anything of another."""
    return tuple(Random(f"{seed}/{number}").sample(deck, len(deck)))


def first_dealer(seed: str, players: int) -> int:
    return Random(f"{seed}/dealer").randrange(players)


def check_set_up(hands: Sequence[Sequence[Card]], deck: Sequence[Card]) -> None:
    """Refuse hands that this deck could not have dealt."""
    cards = [card for hand in hands for card in hand]
    if not all(hands):
        raise Refusal("invalid_message", "each hand of a deal needs a card")
    if not set(cards) <= set(deck):
        raise Refusal("invalid_message", "the deal holds a card that is not in the deck")
    if len(set(deck)) == len(deck) and not holds(deck, cards):
        raise Refusal("invalid_message", "the deal holds the same card twice")
    if not holds(deck, cards):
        raise Refusal("invalid_message", "the deal holds more copies of a card than the deck does")


def share_out(
    cards: Sequence[T], sizes: Sequence[int], rng: Random, barred: Sequence[Container[T]] = ()
) -> list[list[T]]:
    """Piles of these sizes, at random, none with a card that is barred from it. Spare cards are left out.

    For `redeal`, list the cards in an order that does not depend on where they really lie.
    """
    cards = list(cards)
    rng.shuffle(cards)
    if any(barred):
        by_place = [bars for bars, size in zip(barred, sizes, strict=True) for _ in range(size)]
        _rearrange(cards, by_place + [()] * (len(cards) - len(by_place)), rng)
    piles, start = [], 0
    for size in sizes:
        piles.append(cards[start : start + size])
        start += size
    return piles


def _rearrange(cards: list[T], barred: Sequence[Container[T]], rng: Random) -> None:
    """Swap cards until none is in a place that bars it, as far as that can be done."""
    count, random = len(cards), rng.random

    def mend(place: int, tried: set[int]) -> bool:
        """Send the card to a place that takes it, and so on with the card that comes back, until one fits."""
        if cards[place] not in barred[place]:
            return True
        for other in range(start := int(random() * count), start - count, -1):
            if cards[place] not in barred[other] and other % count not in tried:
                tried.add(other % count)
                cards[place], cards[other] = cards[other], cards[place]
                if mend(place, tried):
                    return True
                cards[place], cards[other] = cards[other], cards[place]
        return False

    for place in range(count):
        if cards[place] in barred[place]:
            mend(place, set())
    # Mending favours some layouts. Random swaps that break no bar favour none, and so even them out.
    for place in 2 * [*range(count)]:
        other = int(random() * count)
        if cards[place] not in barred[other] and cards[other] not in barred[place]:
            cards[place], cards[other] = cards[other], cards[place]
