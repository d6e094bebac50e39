"""A two-player replay marks the move that threw away a forced win."""

from cards.doudizhu.notation import read_move, read_position
from matches.puzzles.review import Review, review
from tests.harness.api import data_of
from tests.harness.brute_force import TOO_HARD
from tests.harness.doudizhu import play_out, start_position, values


def turns(mover, opponent, *moves):
    position, found = read_position(mover, opponent), []
    for move in map(read_move, moves):
        found.append((position, move))
        position = position.after(move)
    return found


def test_a_game_without_a_mistake_has_no_mark():
    assert review(turns("3A", "K", "A", "pass", "3"), seconds=60) == Review({}, unjudged=0)


def test_a_win_thrown_away_and_handed_back_is_marked_twice():
    game = turns("3A", "K", "3", "pass", "A")

    assert review(game, seconds=60) == Review({0: values("A"), 1: values("K")}, unjudged=0)


def test_moves_that_there_was_no_time_for_are_left_unjudged():
    assert review(turns(*TOO_HARD, "5", "7"), seconds=0.05) == Review({}, unjudged=2)


def marks_after_lowest_singles(server, *hands):
    match = play_out(start_position(server, *hands))[0]["matchId"]
    steps = data_of(server.api.get(f"matches/{match}/replay"))["steps"]
    marks = data_of(server.api.get(f"matches/{match}/marks"))["marks"]
    return [(steps[mark["step"]]["text"], mark["text"]) for mark in marks]


def test_the_replay_names_the_move_that_would_have_won(server):
    assert marks_after_lowest_singles(server, "3A", "K") == [
        ("P0 plays 3♥", "This threw away a forced win: with open hands, A♥ wins.")
    ]


def test_a_game_of_three_is_not_judged(server):
    assert marks_after_lowest_singles(server, "3A", "K", "4") == []
