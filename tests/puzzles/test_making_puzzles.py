"""Puzzles have one winning first move, and a defence that never errs."""

import pytest

from cards.doudizhu.notation import read_position, write
from cards.doudizhu.solver import Verdict
from matches.puzzles.defence import best_move
from matches.puzzles.making import Level, generate
from tests.harness import brute_force


@pytest.mark.parametrize(("level", "count"), [(Level.EASY, 25), (Level.MEDIUM, 5), (Level.HARD, 1)])
def test_exactly_one_first_move_wins(level, count):
    positions = {generate(level, str(number)).position for number in range(6, 6 + count)}

    assert len(positions) == count
    for position in positions:
        assert read_position(write(position.mover), write(position.opponent)) == position
        [winning] = brute_force.winning_moves(position)
        assert winning != position.mover


def test_a_seed_always_gives_the_same_puzzle():
    position = generate(Level.EASY, "1").position

    assert (write(position.mover), write(position.opponent)) == ("677R", "7KK")


def test_each_level_leaves_less_to_luck():
    easy, medium, hard = (generate(level, "6").odds for level in Level)

    assert 1 < easy < medium < hard


def test_the_defence_takes_any_win_that_it_is_given():
    puzzle = generate(Level.MEDIUM, "2").position
    [winning] = brute_force.winning_moves(puzzle)

    for value in set(puzzle.mover) - set(winning):
        position = puzzle.after((value,))
        verdict = best_move(position)
        assert verdict.winner == 0
        assert verdict.move in brute_force.winning_moves(position)


def test_a_lost_defence_leaves_as_few_good_answers_as_it_can():
    # After the 3, three answers of four win; after the 8, one of two.
    position = read_position("3789", "5899")

    assert best_move(position) == Verdict(1, (8,))


def test_the_defence_admits_that_a_position_is_too_large():
    assert best_move(read_position(*brute_force.TOO_HARD)) == Verdict(None)
