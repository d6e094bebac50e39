"""The queue's choice of opponents and teams."""

from hypothesis import given
from hypothesis import strategies as st

from club.quickmatch.rules import Waiter, group_for
from rooms.rules.teams import in_even_order


def ids(group):
    return group and [waiter.user_id for waiter in group]


def test_the_closest_rating_is_chosen_and_then_the_longest_wait():
    others = [Waiter(2, 1650, 9), Waiter(3, 1520, 1), Waiter(4, 1480, 2)]
    assert ids(group_for(Waiter(1, 1500, 0), others, 2, 2)) == [1, 4]


def test_the_window_widens_with_the_longer_wait():
    me = Waiter(1, 1500, 0)
    assert group_for(me, [Waiter(2, 2200, 4.9)], 2, 2) is None
    assert ids(group_for(me, [Waiter(2, 2200, 5)], 2, 2)) == [1, 2]


def test_a_smaller_table_will_do_after_a_short_wait_but_never_too_small_a_one():
    assert group_for(Waiter(1, 1500, 0), [Waiter(2, 1500, 2)], 2, 4) is None
    assert ids(group_for(Waiter(1, 1500, 0), [Waiter(2, 1500, 3)], 2, 4)) == [1, 2]
    assert group_for(Waiter(1, 1500, 0), [Waiter(2, 1500, 999)], 4, 4) is None


@given(st.lists(st.integers(0, 3000), min_size=4, max_size=4))
def test_no_other_pairing_makes_more_even_teams(ratings):
    a, b, c, d = in_even_order(sorted(ratings, reverse=True), 2)
    assert sorted([a, b, c, d]) == sorted(ratings)
    assert abs(a + c - b - d) <= min(abs(a + b - c - d), abs(a + d - b - c))
