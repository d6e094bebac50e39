"""What a seat earns against the other holders of its cards."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from club.parties.rules import duplicate
from club.parties.rules.parts import Part
from club.parties.rules.standings import standings


def points(*scores, lowest_wins=False):
    """Of one seat, from its scores at each table."""
    (seat,) = duplicate.compare([[[each] for each in table] for table in scores], lowest_wins=lowest_wins)
    return [str(holding.points) for holding in seat]


@pytest.mark.parametrize(
    ("scores", "earned"),
    [
        ([[5], [2]], ["1", "0"]),
        ([[5], [5], [-1], [9]], ["1/2", "1/2", "0", "1"]),
        ([[100, 0, 0], [0, 1, 1]], ["1/3", "2/3"]),
        ([[3, 1], [2, 2], [1]], ["1/2", "3/4", "0"]),  # the third table was ended after one deal
        ([[3, 1], [2]], ["1", "0"]),
        ([[3], []], ["1/2", "0"]),
    ],
)
def test_a_round_earns_the_mean_of_the_deals_that_can_be_compared(scores, earned):
    assert points(*scores) == earned


@given(st.lists(st.lists(st.integers(-3, 3), min_size=3, max_size=3), min_size=2, max_size=6), st.booleans())
def test_each_holder_earns_what_counting_their_rivals_one_by_one_gives(tables, lowest_wins):
    def earned(own, other):
        return Fraction(1, 2) if own == other else (own < other) == lowest_wins

    expected = [
        Fraction(
            sum(
                earned(*pair) for other in tables if other is not own for pair in zip(own, other, strict=True)
            )
        )
        / (3 * (len(tables) - 1))
        for own in tables
    ]
    assert points(*tables, lowest_wins=lowest_wins) == list(map(str, expected))


def test_shares_add_up_exactly_and_whole_points_stay_integers():
    parts = [
        Part(member, number, member, played=True, share=Fraction(1, 3))
        for member, number in ((1, 1), (1, 2), (1, 3), (2, 1), (2, 2))
    ]
    assert [repr(row.points) for row in standings([1, 2], parts)] == ["1", "0.667"]
