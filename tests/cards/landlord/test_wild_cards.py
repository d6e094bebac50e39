"""Wild cards, held against trying every value for each of them."""

from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.doudizhu.notation import read, write
from cards.doudizhu_kit.combinations import Kind
from cards.doudizhu_kit.plays import cards_for, in_order, values_of
from cards.doudizhu_kit.view import Reading
from cards.landlord import wilds
from cards.landlord.combinations import classify, combinations_in
from cards.landlord.game import GAME
from cards.landlord.moves import PlayAs
from cards.landlord.state import DECK
from gamehall import Refusal
from tests.harness.landlord import play_on, set_up

WILD = 7
EVERY_PLAY = dict(combinations_in(values_of(DECK)))
BY_KIND = [[play for play, made in EVERY_PLAY.items() if made.kind == kind] for kind in Kind]


def by_trying_all(values):
    naturals = [value for value in values if value != WILD]
    stand_for = wilds.WILD_VALUES if naturals else [WILD]
    shapes = product(stand_for, repeat=len(values) - len(naturals))
    return {
        (made.kind, made.rank, made.length)
        for each in shapes
        if (made := EVERY_PLAY.get(tuple(sorted([*naturals, *each]))))
    }


def named(plays):
    return {(each.type, each.rank, len(each.cards)) for each in plays}


@st.composite
def nearly_a_play(draw, longest=20):
    """A play, with some of its cards swapped for wild ones and at times one for any other."""
    plays = draw(st.sampled_from([each for each in BY_KIND if len(each[0]) <= longest]))
    values = list(draw(st.sampled_from(plays))[:longest])
    for value in [WILD] * draw(st.integers(0, 4)) + draw(st.lists(st.integers(3, 17), max_size=1)):
        values[draw(st.integers(0, len(values) - 1))] = value
    return in_order(cards_for(values, DECK))


@settings(max_examples=300, derandomize=True)
@given(nearly_a_play())
def test_cards_have_just_the_readings_that_some_choice_of_values_gives(cards):
    readings = wilds.readings(cards, WILD)
    assert named(readings) == by_trying_all(values_of(cards))
    for each in readings:
        assert in_order(each.cards) == cards
        assert (classify(each.shape).kind, classify(each.shape).rank) == (each.type, each.rank)
        assert all(card.value in (WILD, value) for card, value in zip(each.cards, each.shape, strict=True))


@settings(max_examples=40, derandomize=True)
@given(nearly_a_play(longest=8))
def test_a_hand_is_offered_one_play_of_each_sort_that_any_of_its_cards_make(hand):
    subsets = {each for size in range(len(hand)) for each in combinations(values_of(hand), size + 1)}
    offered = list(wilds.plays(hand, WILD))
    assert named(offered) == set().union(*map(by_trying_all, subsets))
    assert len(named(offered)) == len(offered)


def table_of(*hands):
    return set_up(*hands, landlord=0, wild=True, wildValue=WILD)


def play_as(sitting, letters, kind, rank):
    play = sitting.play
    sitting.send(
        play.seats[play.turn], PlayAs(cards_for(read(letters), play.hands[play.turn]), Reading(kind, rank))
    )


@pytest.mark.parametrize(
    ("letters", "kind", "rank", "laid"),
    [
        ("7", Kind.SINGLE, 7, "7"),
        ("77", Kind.PAIR, 7, "77"),
        ("7K", Kind.PAIR, 13, "K7"),
        ("5557", Kind.BOMB, 5, "5557"),
        ("789TJ", Kind.STRAIGHT, 12, "89TJ7"),
        ("33447", Kind.TRIO_WITH_PAIR, 4, "44733"),
        ("777R", Kind.TRIO_WITH_SINGLE, 15, "777R"),
    ],
)
def test_with_no_reading_named_the_strongest_is_taken(letters, kind, rank, laid):
    sitting = table_of(letters + "A", "6", "6")
    play_on(sitting, letters)
    last = sitting.view().last_play
    assert (last.card_type, last.reading) == (kind, Reading(kind, rank))
    assert "".join(write([card.value]) for card in last.cards) == laid


def test_a_play_may_name_a_weaker_reading_but_not_an_impossible_one():
    sitting = table_of("5557A", "66639", "B")
    with pytest.raises(Refusal, match="cannot be read in that way"):
        play_as(sitting, "5557", Kind.BOMB, 6)
    play_as(sitting, "5557", Kind.TRIO_WITH_SINGLE, 5)
    play_on(sitting, "6663")
    assert sitting.view().bombs == 0


def test_a_wild_card_is_no_joker_and_alone_it_is_itself():
    sitting = table_of("8A", "7B", "3")
    play_on(sitting, "8")
    with pytest.raises(Refusal, match="do not beat"):
        play_on(sitting, "7")
    with pytest.raises(Refusal, match="no combination"):
        play_on(sitting, "7B")


def test_a_soft_bomb_is_below_every_natural_one_and_four_wild_cards_only_below_the_rocket():
    soft = table_of("22274", "33335", "AAA76")
    play_on(soft, "2227", "3333")
    with pytest.raises(Refusal, match="bombs rank from"):
        play_on(soft, "AAA7")

    pure = table_of("22224", "77775", "BR6")
    play_on(pure, "2222")
    assert Reading(Kind.BOMB, WILD) in [
        getattr(move, "reading", None) for move in GAME.legal(pure.table, "bo")
    ]
    play_on(pure, "7777", "BR")
    assert pure.view().multiplier == 8
