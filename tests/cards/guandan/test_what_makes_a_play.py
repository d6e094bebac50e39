"""Guandan's combinations, by example and by a slow reading of the rules that shares none of its code."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest

from cards.guandan.combinations import Combination, beats, plays, readings
from gamehall.cards import Card, holds
from tests.harness.guandan import cards, dense_hand

RUNS = {(1,) * 5: "straight", (2,) * 3: "tube", (3,) * 2: "plate"}
SETS = {(1,): "single", (2,): "pair", (3,): "triple", (3, 2): "fullHouse"}
ORDER = [14, 15, *range(3, 15)]


def without_wilds(values):
    counts = Counter(values)
    shape, rank = tuple(sorted(counts.values(), reverse=True)), max(counts, key=counts.get)
    if sorted(values) == [16, 16, 17, 17]:
        return "jokerBomb", 17
    if shape in SETS or len(shape) == 1:
        return SETS.get(shape, "bomb"), rank
    for start in range(len(ORDER) - len(shape) + 1):
        if shape in RUNS and set(run := ORDER[start : start + len(shape)]) == set(values):
            return RUNS[shape], run[-1]
    return None


@cache
def by_brute_force(played, level):
    """Each (type, rank, size) of the cards, found by letting the wild cards be every value in turn."""
    naturals = [card for card in played if card != Card(0, level)]
    found = set()
    for stand_ins in combinations_with_replacement(
        range(3, 16) if naturals else [level], len(played) - len(naturals)
    ):
        kind, rank = without_wilds([*stand_ins, *(card.value for card in naturals)]) or (None, None)
        if kind == "straight" and len({card.suit for card in naturals}) == 1:
            found.add(("straightFlush", rank, 5))
        is_one_suit = kind == "straight" and len({card.suit for card in played}) == 1
        is_all_level = kind == "fullHouse" and all(card.value == level for card in played)
        if kind and not is_one_suit and not is_all_level:
            found.add((kind, rank, len(played)))
    return found


def named(found):
    return [(reading.type, reading.rank, len(played)) for reading, played in found]


def strongest(names, level=7) -> Combination:
    return readings(cards(names), level)[0]


def test_a_hand_s_plays_are_those_of_all_its_subsets():
    rng, types = Random(1), set()
    for _ in range(100):
        level, hand = dense_hand(rng, 8)
        subsets = {each for size in range(1, 9) for each in combinations(sorted(hand), size)}
        expected = set().union(*(by_brute_force(each, level) for each in subsets))
        found = list(plays(hand, level))
        assert sorted(named(found)) == sorted(expected), (level, hand)
        for made, name in zip(found, named(found), strict=True):
            assert holds(hand, made.cards)
            assert name in by_brute_force(tuple(sorted(made.cards)), level)
        for each in rng.sample(sorted(subsets), min(3, len(subsets))):
            assert set(named(readings(each, level))) == by_brute_force(each, level)
        table = rng.choice(found)
        higher = [made for made in found if beats(made.reading, len(made.cards), table, level)]
        assert list(plays(hand, level, table)) == higher
        types |= {kind for kind, _, _ in expected}
    assert len(types) == 10


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("7H 7H", [("pair", 7)]),
        ("7H R", []),
        ("B R", []),
        ("3S 3C 7H B B", [("fullHouse", 3)]),
        ("7S 7C 7D 7H 7H", [("bomb", 7)]),
        ("3S 3C 3D 7H 7H", [("bomb", 3), ("fullHouse", 3)]),
        ("2S 2C AS AC 7H", [("fullHouse", 14), ("fullHouse", 15)]),
        ("3S 3C 4S 4C 7H 7H", [("plate", 4), ("tube", 5), ("tube", 4)]),
        ("AS AC AD 2S 2C 2D", [("plate", 15)]),
        ("KS AC 2S 3C 4S", []),
        ("7H 10H JH QH KH", [("straightFlush", 14), ("straightFlush", 13)]),
        ("7H JS QS KS AS", [("straightFlush", 14), ("straight", 14)]),
        ("3S 4C 5S 6S 7S 8S", []),
    ],
)
def test_cards_are_read_strongest_first(names, expected):
    assert [(kind, rank) for kind, rank, _ in named(readings(cards(names), 7))] == expected


@pytest.mark.parametrize(
    "rising",
    [
        ["2S", "3S", "8S", "AS", "7S", "B", "R", "2S 2C 2D 2H"],
        ["AS 2C 3S 4S 5S", "2S 3C 4S 5S 6S", "3S 4C 5S 6S 7S", "4S 5C 6S 7S 8S", "10S JC QS KS AS"],
        ["AS AC AD 2S 2C 2D", "2S 2C 2D 3S 3C 3D", "KS KC KD AS AC AD"],
        [
            *(
                "AS AC AD AH",
                "7S 7C 7D 7H",
                "2S 2S 2C 2D 2H",
                "7S 7S 7C 7D 7H",
                "AS 2S 3S 4S 5S",
                "10S JS QS KS AS",
            ),
            *("2S 2S 2C 2C 2D 2H", "3S 3S 3C 3C 3D 3D 3H 3H 7H 7H", "B B R R"),
        ],
    ],
)
def test_each_play_beats_the_one_before_and_not_itself(rising):
    for low, high in pairwise(map(strongest, rising)):
        assert beats(high.reading, len(high.cards), low, 7)
        assert not beats(low.reading, len(low.cards), high, 7)
        assert not beats(high.reading, len(high.cards), high, 7)
