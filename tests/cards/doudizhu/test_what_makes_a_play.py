"""Which cards make a play, and which play beats which."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.doudizhu.cards import DECK, SUPER
from cards.doudizhu_kit.combinations import Kind, beats, classify, combinations_in, plays
from tests.harness.doudizhu import values

WHOLE_DECK = [card.value for card in DECK]
EVERY_PLAY = list(plays(WHOLE_DECK, None, trios=True))


def made(text, trios=True):
    return classify(values(text), trios)


def test_a_deck_without_super_makes_the_known_number_of_each_play():
    found = list(plays([value for value in WHOLE_DECK if value != SUPER], None, trios=True))

    assert len(found) == len(set(found))
    assert Counter(classify(play, trios=True).kind for play in found) == {
        Kind.SINGLE: 15,
        Kind.PAIR: 13,
        Kind.TRIO: 13,
        Kind.TRIO_WITH_SINGLE: 182,
        Kind.TRIO_WITH_PAIR: 156,
        Kind.STRAIGHT: 36,
        Kind.PAIR_RUN: 52,
        Kind.BOMB: 13,
        Kind.ROCKET: 1,
    }


def test_super_is_only_a_single_or_what_a_trio_carries():
    kinds = Counter(classify(play, trios=True).kind for play in EVERY_PLAY if SUPER in play)

    assert kinds == {Kind.SINGLE: 1, Kind.TRIO_WITH_SINGLE: 13}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "JQKA2",
        "AA2233",
        "KKAA22",
        "A2345",
        "3456",
        "3344",
        "34568",
        "345677",
        "333BR",
        "RS",
        "BRS",
        "33334",
        "333344",
        "333444",
        "33344456",
        "33445566778899TTJJQQKK",
    ],
)
def test_these_are_no_play(text):
    assert made(text) is None


def test_a_trio_needs_its_single_unless_trios_are_on():
    assert [made(text, trios=False) for text in ("777", "77733")] == [None, None]
    assert made("7773", trios=False).kind == Kind.TRIO_WITH_SINGLE
    assert made("7777", trios=False).kind == Kind.BOMB


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("2", "A"),
        ("S", "R"),
        ("4443", "333S"),
        ("45678", "34567"),
        ("3333", "S"),
        ("4444", "3333"),
        ("BR", "2222"),
        ("3333", "3456789TJQKA"),
        ("44433", "33322"),
        ("445566", "334455"),
    ],
)
def test_the_higher_play_beats_the_lower(higher, lower):
    assert beats(made(higher), made(lower))
    assert not beats(made(lower), made(higher))


@pytest.mark.parametrize(
    ("one", "other"), [("22", "22"), ("22", "3"), ("456789", "34567"), ("4443", "333"), ("445566", "345678")]
)
def test_equal_or_unlike_plays_do_not_beat_each_other(one, other):
    assert not beats(made(one), made(other))
    assert not beats(made(other), made(one))


def test_nothing_answers_the_rocket():
    assert list(plays(WHOLE_DECK, made("BR"), trios=True)) == []


@given(
    low=st.integers(0, 35),
    places=st.sets(st.integers(0, 19), max_size=11),
    table=st.none() | st.sampled_from(EVERY_PLAY),
    trios=st.booleans(),
)
def test_the_plays_of_a_hand_are_exactly_its_parts_that_are_legal(low, places, table, trios):
    hand = [WHOLE_DECK[low + place] for place in sorted(places)]  # close values, so that runs occur
    to_beat = table and classify(table, trios=True)
    parts = {part for size in range(len(hand) + 1) for part in combinations(hand, size)}
    legal = [p for p in parts if (its := classify(p, trios)) and (not to_beat or beats(its, to_beat))]

    assert sorted(plays(hand, to_beat, trios)) == sorted(legal)


@given(st.randoms(use_true_random=True))
def test_the_order_of_the_cards_is_irrelevant(rng):
    for play, combination in combinations_in(rng.sample(WHOLE_DECK, 30), trios=True):
        assert classify(rng.sample(play, len(play)), trios=True) == combination
