"""Plays with wild cards: the ways to read some cards, and the plays that a hand can make.

Only a play's body decides what it beats. So each body is tried once, with any extra cards that fit it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cards.doudizhu_kit.combinations import LARGEST_HAND, ROCKET, Combination, Kind, Tier, Values
from gamehall.cards import ACE, BIG_JOKER, SMALL_JOKER, THREE, TWO, Hand
from gamehall.cards.climbing import Holding, run_shapes

WILD_VALUES = range(THREE, TWO + 1)


class Laid(NamedTuple):
    """Some cards, read as a play."""

    cards: Hand
    shape: Values
    """What each of them stands for."""
    combination: Combination

    @property
    def type(self) -> int:
        return self.combination.kind

    @property
    def rank(self) -> int:
        return self.combination.rank


class _Pattern(NamedTuple):
    kind: Kind
    body: Values
    extras: int = 0
    extra_width: int = 1

    @property
    def length(self) -> int:
        return len(self.body) + self.extras * self.extra_width


def _patterns() -> Iterator[_Pattern]:
    yield from (_Pattern(Kind.SINGLE, (value,)) for value in range(THREE, BIG_JOKER + 1))
    for value in WILD_VALUES:
        yield _Pattern(Kind.PAIR, (value,) * 2)
        yield _Pattern(Kind.TRIO, (value,) * 3)
        yield _Pattern(Kind.TRIO_WITH_SINGLE, (value,) * 3, 1)
        yield _Pattern(Kind.TRIO_WITH_PAIR, (value,) * 3, 1, 2)
        yield _Pattern(Kind.BOMB, (value,) * 4)
        yield _Pattern(Kind.FOUR_WITH_SINGLES, (value,) * 4, 2)
        yield _Pattern(Kind.FOUR_WITH_PAIRS, (value,) * 4, 2, 2)
    order = range(THREE, ACE + 1)
    for links in range(2, len(order) + 1):
        for body in run_shapes(order, links, 3):
            yield _Pattern(Kind.PLANE, body)
            yield _Pattern(Kind.PLANE_WITH_SINGLES, body, links)
            yield _Pattern(Kind.PLANE_WITH_PAIRS, body, links, 2)
        if links >= 3:
            yield from (_Pattern(Kind.PAIR_RUN, body) for body in run_shapes(order, links, 2))
        if links >= 5:
            yield from (_Pattern(Kind.STRAIGHT, body) for body in run_shapes(order, links))
    yield _Pattern(Kind.ROCKET, ROCKET)


_PATTERNS = sorted((each for each in _patterns() if each.length <= LARGEST_HAND), key=lambda each: each.kind)


def holding_of(cards: Hand, wild: int) -> Holding:
    return Holding(cards, lambda card: card.value == wild)


def plays(hand: Hand, wild: int) -> Iterator[Laid]:
    """One play of each type, rank and size that the hand can lead, with as few wild cards as can be."""
    holding = holding_of(hand, wild)
    return filter(None, (_fill(holding, each) for each in _PATTERNS if each.length <= len(hand)))


def readings(cards: Hand, wild: int) -> list[Laid]:
    """Every way to read the cards, strongest first: a bomb, then the higher rank, then the lower type."""
    holding = holding_of(cards, wild)
    found = filter(None, (_fill(holding, each) for each in _PATTERNS if each.length == len(cards)))
    return sorted(found, key=lambda laid: (not laid.combination.is_bomb, -laid.rank, laid.type))


def lay(holding: Holding, shape: Values, kind: Kind, rank: int) -> Laid | None:
    """The cards for a shape, if there are any. Wild cards that are played alone are only themselves."""
    cards = holding.make(shape)
    if cards is None:
        return None
    wilds = sum(card in holding.wilds for card in cards)
    if wilds == len(cards) and set(shape) != {cards[0].value}:
        return None
    tier = Tier.NATURAL
    if kind == Kind.BOMB and wilds:
        tier = Tier.ALL_WILD if wilds == len(cards) else Tier.SOFT
    return Laid(cards, shape, Combination(kind, rank, len(cards), tier))


def _fill(holding: Holding, pattern: _Pattern) -> Laid | None:
    shape = pattern.body
    if pattern.extras:
        if holding.make(shape) is None:
            return None
        shape += tuple(sorted(_extras(holding, pattern)[: pattern.length - len(shape)]))
    return lay(holding, shape, pattern.kind, pattern.body[-1])


def _extras(holding: Holding, pattern: _Pattern) -> list[int]:
    """The values that could go with a body: natural cards first, and of those the loneliest and lowest."""
    held = {value: len(cards) for value, cards in holding.naturals.items() if value not in pattern.body}
    spare = sorted(held, key=lambda value: (held[value], value))
    free = [value for value in WILD_VALUES if value not in held and value not in pattern.body]
    if pattern.extra_width == 2:
        pairs = sorted((value for value in spare if value < SMALL_JOKER), key=lambda value: held[value] < 2)
        return [value for value in pairs + free for _ in range(2)]
    if SMALL_JOKER in spare and BIG_JOKER in spare:
        spare.remove(BIG_JOKER)
    # A trio next to a plane would belong to it.
    is_plane = pattern.kind == Kind.PLANE_WITH_SINGLES
    neighbours = (pattern.body[0] - 1, min(pattern.body[-1] + 1, ACE)) if is_plane else ()
    return [value for value in spare for _ in range(min(held[value], 2 if value in neighbours else 3))] + free
