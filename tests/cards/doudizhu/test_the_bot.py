"""The bot plays legally at any table, and sees what a good player sees."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.bots_doudizhu import lowest_single, winner_of
from cards.doudizhu.bot import Sight, choose
from cards.doudizhu.cards import DECK
from cards.doudizhu.notation import write_move
from tests.harness.doudizhu import values


def sight(hand, counts, to_beat="", played=""):
    """From the first seat; the last one made the play to beat."""
    return Sight(
        hand=values(hand),
        counts=(len(hand), *counts),
        seat=0,
        to_beat=values(to_beat),
        leader=len(counts) if to_beat else None,
        played=values(played + to_beat),
        trios=False,
    )


@pytest.mark.parametrize(
    ("seen", "move"),
    [
        pytest.param(sight("2222S", [5], to_beat="BR"), "pass", id="nothing answers the rocket"),
        pytest.param(sight("5555", [9], to_beat="3"), "5555", id="goes out when it can"),
        pytest.param(sight("345679JJK2", [10]), "34567", id="leads its straight whole"),
        pytest.param(sight("456789QK2", [10], to_beat="3"), "Q", id="keeps its straight together"),
        pytest.param(sight("399", [1]), "99", id="gives a last card no single"),
        pytest.param(sight("59K", [1], to_beat="4"), "K", id="blocks a last card"),
        pytest.param(sight("32", [2], played="BRS"), "2", id="counts the cards that are gone"),
        pytest.param(sight("3K", [0, 4, 0], to_beat="S"), "pass", id="leavers have run out"),
        pytest.param(sight("3K", [0, 1, 0], to_beat="4"), "K", id="beats the last card of a leaver"),
    ],
)
def test_the_bot(seen, move):
    assert {write_move(choose(seen, seed)) for seed in range(3)} == {move}


def test_a_seed_decides_the_move():
    seen = sight("3579JK", [5], to_beat="4")

    assert [choose(seen, seed) for seed in range(3)] == [choose(seen, seed) for seed in range(3)]


@settings(max_examples=8)
@given(st.integers(2, 10), st.integers(1, 20), st.booleans(), st.integers())
def test_bots_finish_any_game_with_legal_moves(players, hand_size, trios, seed):
    rng = random.Random(seed)
    dealt = [card.value for card in rng.sample(DECK, players * min(hand_size, len(DECK) // players))]

    hands = [tuple(dealt[seat::players]) for seat in range(players)]

    assert winner_of([choose] * players, hands, trios, rng) in range(players)


def test_it_wins_from_a_hand_that_lowest_single_loses():
    hands = [values("3345678KK"), values("49TJQA2")]

    assert winner_of([lowest_single, lowest_single], hands, False, random.Random(1)) == 1
    assert winner_of([choose, lowest_single], hands, False, random.Random(1)) == 0
