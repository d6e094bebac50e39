"""The solver is exact, and knows when to give up."""

import random
import time
from collections import Counter

import pytest

from cards.doudizhu.cards import DECK
from cards.doudizhu.notation import Position, read_position
from cards.doudizhu.solver import Search, Verdict, solve, solve_asked_at
from cards.doudizhu_kit.combinations import ROCKET, plays
from tests.harness import brute_force


def small_position(rng, bombs):
    """From a narrow band of the deck, so that pairs, trios and runs are common."""
    stock = Counter(card.value for card in DECK)
    hands = [(), ()]
    if bombs:
        hands = rng.sample([ROCKET, (rng.randint(3, 8),) * 4, (rng.randint(9, 15),) * 4], 2)
        stock -= Counter(hands[0] + hands[1])
    low = rng.randint(3, 12)
    band = [value for value in stock.elements() if low <= value < low + 7]
    rng.shuffle(band)
    for seat in (0, 1):
        extra = min(len(band), rng.randint(0, 3) if bombs else rng.randint(1, 7))
        hands[seat] = tuple(sorted([*hands[seat], *(band.pop() for _ in range(extra))]))
    trios = rng.random() < 0.5
    to_beat = rng.choice(list(plays(band[:8], None, trios)) or [()]) if rng.random() < 0.5 else ()
    return Position(*hands, to_beat, trios)


@pytest.mark.parametrize("bombs", [False, True], ids=["any cards", "bombs on both sides"])
def test_it_finds_the_same_winning_moves_as_brute_force(bombs):
    rng, winners = random.Random(bombs), Counter()
    for _ in range(1500):
        position = small_position(rng, bombs)
        expected = brute_force.winning_moves(position)

        assert set(Search(position.trios).winning_moves(position)) == expected, position
        winners[bool(expected)] += 1

    assert min(winners[True], winners[False]) > 300


@pytest.mark.parametrize(
    ("mover", "opponent", "to_beat", "winner"),
    [
        # Published with github.com/WZ403809264/doudizhu_solver.
        ("3455KK", "345522", "", 0),
        ("45577TTKK2", "8AA", "", 1),
        ("3366789TJQKKR", "789TJQKAA", "", 0),
        ("448999TJJQQAR", "336688TAA22B", "", 0),
        # Published with github.com/An0nym6/LandlordsEndgame.
        ("45567899JQK", "3469QAAA2R", "", 0),
        # Published with the package dizhu-resolver.
        ("35577TTQQ2", "9AA", "", 1),
        ("9AA", "5577TTQQ2", "3", 0),
    ],
)
def test_it_agrees_with_published_verdicts(mover, opponent, to_beat, winner):
    assert solve(read_position(mover, opponent, to_beat, trios=True)).winner == winner


def test_its_winning_moves_really_win_against_any_defence():
    rng = random.Random(1)
    for _ in range(10):
        position = read_position("3366789TJQKKR", "789TJQKAA", trios=True)
        while (position := position.after(solve(position).move)).opponent:
            position = position.after(rng.choice([move for move, _ in Search(True).outcomes(position)]))
            assert position.opponent


def test_both_players_may_come_to_hold_the_same_cards():
    assert set(Search(trios=False).winning_moves(read_position("QKKA", "QK2"))) == {(13,), (13, 13)}


def test_trios_change_the_verdict():
    assert solve(read_position("333", "4")).move == (3, 3)
    assert solve(read_position("333", "44")) == Verdict(1)
    assert solve(read_position("333", "44", trios=True)) == Verdict(0, (3, 3, 3))


def test_it_gives_up_at_the_deadline():
    assert solve(read_position(*brute_force.TOO_HARD), seconds=0.05) == Verdict(None)


def test_a_question_that_waited_out_its_time_in_the_queue_still_gets_a_try():
    assert solve_asked_at(read_position("3455KK", "345522"), asked_at=time.time() - 60).winner == 0
