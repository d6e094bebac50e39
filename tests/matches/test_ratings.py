"""Ratings go by place: the first never loses, the last never gains, and leaving never pays."""

from hypothesis import given, settings
from hypothesis import strategies as st

from matches import ratings
from matches.ratings import START, Entrant, Skill

SKILLS = st.builds(Skill, st.floats(500, 2500), st.floats(30, 250))
SIDES = st.lists(
    st.tuples(st.lists(SKILLS, min_size=1, max_size=2), st.integers(1, 5)), min_size=2, max_size=5
).filter(lambda sides: len({rank for _, rank in sides}) > 1)


def changes(entrants):
    after = ratings.rate(entrants, interrupted=False)
    return [after.get(each.seat, each.skill).mean - each.skill.mean for each in entrants]


def seated(sides):
    best = min(rank for _, rank in sides)
    return [
        Entrant(f"{side}.{number}", skill, str(side), won=rank == best, rank=rank)
        for side, (skills, rank) in enumerate(sides)
        for number, skill in enumerate(skills)
    ]


def test_four_newcomers_move_by_their_places():
    moved = changes(seated([([START], rank) for rank in (3, 1, 4, 2)]))
    assert [round(each) for each in moved] == [-9, 84, -121, 47]


def test_partners_move_together_by_the_better_place():
    entrants = [
        Entrant(str(rank), START, side, side == "a", rank=rank) for rank, side in enumerate("abba", 1)
    ]
    first, second, third, fourth = changes(entrants)
    assert first == fourth > 0 > second == third


def test_those_who_stayed_are_rated_among_themselves_when_a_leavers_hand_wins():
    stayed = [Entrant("ana", START, rank=1), Entrant("ben", START, rank=2)]
    ana, ben, cho = changes([*stayed, Entrant("cho", START, left=True, rank=3)])
    assert ana > ben > 0 > cho


@settings(max_examples=200)
@given(SIDES)
def test_the_first_never_loses_and_the_last_never_gains(sides):
    entrants = seated(sides)
    for entrant, moved in zip(entrants, changes(entrants), strict=True):
        assert moved >= 0 or not entrant.won
        assert moved <= 0 or entrant.rank < max(each.rank for each in entrants)


@settings(max_examples=200)
@given(SIDES, st.permutations(range(1, 6)))
def test_leaving_never_pays_however_the_others_then_finish(sides, ranks_afterwards):
    leaver, *others = seated(
        [(skills, rank) for (skills, _), rank in zip(sides, ranks_afterwards, strict=False)]
    )
    by_leaving = changes([leaver._replace(won=False, left=True), *others])[0]
    assert by_leaving <= changes(seated(sides))[0] + 1e-9
