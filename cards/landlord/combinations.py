"""The 14 types of the classic game: the endgame edition's nine, planes, and fours with extra cards.

No set of cards reads in two ways. Extra cards never have a value of the body, and a trio next to a plane
always belongs to the plane, so 333 444 555 666 is a plane of four and never one of three with three sixes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from cards.doudizhu_kit import combinations as endgame
from cards.doudizhu_kit.combinations import LARGEST_HAND, ROCKET, Combination, Kind, Values, beats, runs
from gamehall.cards import ACE


def classify(values: Iterable[int]) -> Combination | None:
    """What the values make, in whatever order they come, or None if they are no play."""
    play = tuple(sorted(values))
    if made := endgame.classify(play, trios=True):
        return made
    return next((made for found, made in _planes_and_fours(Counter(play)) if found == play), None)


def plays(values: Iterable[int], to_beat: Combination | None) -> Iterator[tuple[Values, Combination]]:
    """Every distinct legal play of a hand, in rising order, with what it makes. A pass is not among them."""
    return ((play, made) for play, made in combinations_in(values) if to_beat is None or beats(made, to_beat))


def combinations_in(values: Iterable[int]) -> Iterator[tuple[Values, Combination]]:
    hand = sorted(values)
    yield from endgame.combinations_in(hand, trios=True)
    yield from _planes_and_fours(Counter(hand))


def _planes_and_fours(counts: Counter[int]) -> Iterator[tuple[Values, Combination]]:
    for body in runs(counts, 3, 2):
        trios = len(body) // 3
        yield body, Combination(Kind.PLANE, body[-1], len(body))
        yield from _carrying(Kind.PLANE_WITH_SINGLES, body, _singles(counts, body, trios))
        yield from _carrying(Kind.PLANE_WITH_PAIRS, body, _pairs(counts, body, trios))
    for body in [(value,) * 4 for value, held in counts.items() if held == 4]:
        yield from _carrying(Kind.FOUR_WITH_SINGLES, body, _singles(counts, body, 2))
        yield from _carrying(Kind.FOUR_WITH_PAIRS, body, _pairs(counts, body, 2))


def _carrying(kind: Kind, body: Values, extras: Iterable[Values]) -> Iterator[tuple[Values, Combination]]:
    for extra in extras:
        play = tuple(sorted(body + extra))
        if len(play) > LARGEST_HAND:
            return
        yield play, Combination(kind, body[-1], len(play))


def _singles(counts: Counter[int], body: Values, wanted: int) -> Iterator[Values]:
    neighbours = (body[0] - 1, min(body[-1] + 1, ACE))
    spare = [
        value
        for value, held in counts.items()
        if value not in body
        for _ in range(min(held, 2 if value in neighbours else 3))
    ]
    return (extra for extra in dict.fromkeys(combinations(spare, wanted)) if extra[-2:] != ROCKET)


def _pairs(counts: Counter[int], body: Values, wanted: int) -> Iterator[Values]:
    spare = [value for value, held in counts.items() if held >= 2 and value not in body]
    return (extra * 2 for extra in combinations(spare, wanted))
