"""The search, on a game of chance whose true worths are known."""

import math
import statistics
from dataclasses import dataclass, field
from random import Random

from gamehall.search import search


@dataclass
class Lottery:
    """A choice is worth its own mean, a little luck of its own, and much luck that all choices share."""

    means: dict[str, float]
    steps: int = 400
    tried: list[str] = field(default_factory=list)

    def choices(self, rng):
        return [[name] for name in self.means]

    def imagine(self, rng):
        return rng.gauss(0, 100), rng.getrandbits(32)

    def play_out(self, world, move):
        self.tried.append(move)
        return self.means[move] + world[0] + Random(f"{world[1]}{move}").gauss(0, 1), 1


def test_shared_luck_cancels_out_and_a_poor_choice_is_soon_dropped():
    lottery = Lottery({"usual": 0, "poor": -5, "good": 1})
    assert [choice.move for choice in search(lottery, 0, 1, None)] == ["good", "usual", "poor"]
    assert lottery.tried.count("poor") == 16


def test_noise_is_the_standard_error_of_the_difference():
    errors = []
    for seed in range(100):
        best, played = search(Lottery({"good": 2, "played": 0}, steps=60), seed, 1, also="played")
        errors.append((best.worth - played.worth - 2) / played.noise)
    assert abs(statistics.mean(errors)) < 0.3
    assert 0.8 < statistics.stdev(errors) < 1.25


def test_the_move_under_review_is_tried_as_often_as_the_best():
    lottery = Lottery({"good": 0, "awful": -50})
    search(lottery, 0, 1, also="awful")
    assert lottery.tried.count("awful") == lottery.tried.count("good") == 200


def test_a_budget_bounds_the_work_and_none_leaves_the_rule_of_thumb():
    lottery = Lottery({"usual": 0, "same": 0})
    assert [(choice.move, choice.noise) for choice in search(lottery, 0, 0, None)] == [("usual", math.inf)]
    assert lottery.tried == []
    assert search(lottery, 0, 0.02, None)[0].move == "usual"
    assert len(lottery.tried) == 8
