"""Hands as people type them."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.doudizhu.cards import DECK
from cards.doudizhu.notation import SPELLINGS, read, read_position, write
from gamehall.refusal import Refusal
from tests.harness.scripts import in_node

ONE_HAND = [
    "3TTJKA2BRS",
    "3ttjka2brs",
    "31010JKA2BRS",
    " 3 10 10 J K A 2 B R S\r\n",
    "S,R,B, 2,A,K,J,T,10,3",
    "３，１０，１０，Ｊ，ｋ，Ａ，２、小王　大王；超人强",
    "3♠ 10♥️ 10♦ J♣ K♠ A♠ 2♠ 小王大王 Super",
    "3 T T J K A 2 BJ RJ S",
    "3TTJKA2, bj, rj, S",
    "['3', '10', '10', 'J', 'K', 'A', '2', 'B', 'R', 'S']",
]


@pytest.mark.parametrize("typed", ONE_HAND)
def test_one_hand_however_it_is_typed(typed):
    assert read(typed) == (3, 10, 10, 11, 13, 14, 15, 16, 17, 18)


@pytest.mark.parametrize("typed", ["", " ", "pass", "PASS", "不出"])
def test_after_a_pass_the_mover_leads(typed):
    assert read_position("3", "4", typed).to_beat == ()


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (("34X", "5"), "'X' is not a card"),
        (("1 0", "5"), "'1' is not a card"),
        (("3 11", "5"), "'1' is not a card"),
        (("3-7", "5"), "'-' is not a card"),
        (("3王", "5"), "say which joker"),
        (("3BJ", "5"), "BJ may be a joker, or a joker and a jack"),
        (("BJRJ", "5"), "BJ may be a joker"),
        (("3", "rj4"), "RJ may be a joker"),
        (("3 SJ BJ", "4"), "SJ may be a joker, or Super and a jack"),
        (("", "5"), "hand 1 has 0 cards"),
        (("2", "333444555666777888999"), "hand 2 has 21 cards"),
        (("33333", "5"), "3 appears 5 times in all, but the deck has 4"),
        (("KKK", "KK"), "K appears 5 times"),
        (("KK", "K", "KK"), "K appears 5 times"),
        (("R", "大王"), "R appears 2 times in all, but the deck has 1"),
        (("3", "4", "56"), "56 is not a play"),
        (("3", "4", "555"), "555 is a play only when trios are on"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_position(*typed)


@given(st.lists(st.sampled_from(DECK), unique=True))
def test_what_is_written_reads_back(cards):
    hand = tuple(sorted(card.value for card in cards))

    assert read(write(hand)) == hand


@given(st.text("013TtＫß 小大王,-\x00\u0301😀"))
def test_any_text_is_a_hand_or_a_refusal(text):
    with suppress(Refusal):
        assert set(read(text)) <= {card.value for card in DECK}


def in_the_editor(texts):
    make_out = "(notation, [typed, spellings]) => notation.makeOut(typed, spellings)"
    return in_node("doudizhu/notation.js", make_out, [[text, SPELLINGS] for text in texts])


def test_the_editor_shows_the_cards_that_the_server_reads():
    rng, parts = Random(1), [*"BRJS3t ,", "10", "bj", "ＲＪ", "大王", "super", "♠"]
    hands = {}
    for text in [*ONE_HAND, *("".join(rng.choices(parts, k=rng.randint(1, 6))) for _ in range(1000))]:
        with suppress(Refusal):
            hands[text] = write(read(text))

    assert len(hands) > 400
    assert in_the_editor(hands) == list(hands.values())


def test_the_editor_does_not_guess_at_an_ambiguous_joker():
    assert in_the_editor(["3BJ", "4 RJ5", "SJ 6", "pass"]) == ["3", "45", "6", ""]
