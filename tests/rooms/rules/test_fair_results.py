"""Who counts as having left, what is rated, and what that does to ratings, in every game."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gamehall.game import TurnGame
from gamehall.table import INTERRUPTED
from gamehall.testing import Sitting
from matches import ratings
from matches.ratings import START, Entrant, Skill
from rooms import catalog
from rooms.rules import results

NAMES = ("ana", "ben", "cho", "dev")
BRIEF = {"roundsToWin": 1, "roundSeconds": 100, "prepSeconds": 0, "intermissionSeconds": 30}
SKILLS = st.builds(Skill, st.floats(500, 2500), st.floats(30, 250))


def playing(game_id, players, seed=0, **options):
    game = catalog.game_for(game_id)
    size = max(game.size.least, min(players, game.size.most))
    return Sitting(game, *NAMES[:size], least=size, most=size, seed=seed, **BRIEF | options).begin()


def changes(sitting, skills=None):
    """What the finished match does to each rating."""
    result, skills = sitting.table.current.result, skills or dict.fromkeys(NAMES, START)
    entrants = [
        Entrant(each.seat, skills[each.seat], each.side, each.is_win, each.left, each.rank)
        for each in result.standings
    ]
    after = ratings.rate(entrants, interrupted=result.reason == INTERRUPTED)
    return {each.seat: after.get(each.seat, each.skill).mean - each.skill.mean for each in entrants}


def leavers(sitting):
    return {each.seat for each in sitting.table.current.result.standings if each.left}


def take_a_turn(sitting):
    game, table = sitting.game, sitting.table
    if isinstance(game, TurnGame) and game.to_move(table):
        seat = game.to_move(table)[0]
        sitting.send(seat, sitting.rng.choice(list(game.legal(table, seat))), auto=table.on_autopilot(seat))
    else:
        sitting.wait(10)


def finish(sitting):
    while sitting.table.playing:
        take_a_turn(sitting)


@pytest.mark.parametrize("game_id", ["doudizhu", "HOBULHO"])
def test_who_stayed_loses_nothing_by_leaving_an_absentee(game_id):
    sitting = playing(game_id, 2, turnSeconds=600)
    sitting.drop("ana")
    sitting.wait(61)
    sitting.leave("ben")

    assert leavers(sitting) == {"ana"}
    assert changes(sitting)["ana"] < 0 == changes(sitting)["ben"]


def test_leaving_within_the_other_s_grace_period_still_loses():
    sitting = playing("HOBULHO", 2)
    sitting.drop("ana")
    sitting.wait(10)
    sitting.leave("ben")

    assert changes(sitting)["ben"] < 0 < changes(sitting)["ana"]


def test_whoever_stays_away_first_pays_and_a_shared_outage_costs_nobody():
    apart, together = playing("doudizhu", 2, turnSeconds=600), playing("doudizhu", 2, turnSeconds=600)
    apart.drop("ana")
    apart.wait(20)
    for sitting in (apart, together):
        sitting.drop("ana", "ben")
        sitting.wait(61)

    assert (leavers(apart), leavers(together)) == ({"ana"}, set())
    assert changes(together) == {"ana": 0, "ben": 0}


def test_an_absentee_who_returns_before_the_end_has_not_left():
    sitting = playing("doudizhu", 2, turnSeconds=600)
    sitting.drop("ana")
    sitting.wait(61)
    sitting.connect("ana")
    finish(sitting)

    assert leavers(sitting) == set()


def test_a_hand_that_wins_for_an_absentee_wins_them_nothing():
    for seed in range(20):
        sitting = playing("doudizhu", 2, seed, turnSeconds=600)
        sitting.drop("ana")
        sitting.wait(61)
        finish(sitting)
        if sitting.table.current.result.winners == ("ana",):
            break

    assert sitting.table.current.result.winners == ("ana",)
    assert changes(sitting)["ana"] < 0 == changes(sitting)["ben"]
    assert sitting.table.seat("ana").wins == 0


def test_a_player_who_is_out_may_go_home():
    sitting = playing("HOBULHO", 3)
    while len(sitting.play.survivors) == 3:
        take_a_turn(sitting)
    (out,) = set(NAMES[:3]) - set(sitting.play.survivors)
    sitting.leave(out)
    finish(sitting)

    assert leavers(sitting) == set()


@pytest.mark.parametrize(
    ("game_id", "options", "rated"),
    [
        ("doudizhu", {}, True),
        ("doudizhu", {"handSize": 5}, True),
        ("doudizhu", {"handSize": 4}, False),
        ("doudizhu", {"turnSeconds": 0}, False),
        ("HOBULHO", {"turnSeconds": 0}, False),
        ("arena", {}, True),
    ],
)
def test_only_a_real_game_with_a_clock_is_rated(game_id, options, rated):
    assert playing(game_id, 2, **options).table.current.rated is rated


@pytest.mark.parametrize(("programs", "rated"), [(0, True), (1, False), (2, True)])
def test_programs_are_rated_only_among_themselves(programs, rated):
    sitting = playing("doudizhu", 2)
    seats = tuple(
        replace(seat, is_program=index < programs) for index, seat in enumerate(sitting.table.seats)
    )
    assert results.is_rated(sitting.game, replace(sitting.table, seats=seats)) is rated


@pytest.mark.parametrize("wins", [True, False])
def test_one_against_two_moves_by_as_much_as_both(wins):
    entrants = [Entrant("ana", START, "one", wins), *(Entrant(n, START, "two", not wins) for n in NAMES[1:3])]
    moved = [skill.mean - START.mean for skill in ratings.rate(entrants, interrupted=False).values()]

    assert (moved[0] > 0) is wins
    assert moved[0] == pytest.approx(-moved[1] - moved[2])


@settings(max_examples=120)
@given(
    st.sampled_from([offer.game.id for offer in catalog.offers()]),
    st.integers(2, 4),
    st.integers(0, 10**6),
    st.fixed_dictionaries(dict.fromkeys(NAMES, SKILLS)),
)
def test_the_first_never_loses_the_last_never_gains_and_leaving_never_pays(game_id, players, seed, skills):
    sitting, rng = playing(game_id, players, seed, turnSeconds=600, deals=1), Random(seed)
    while sitting.table.playing:
        name, mishap = rng.choice(sitting.table.seats).id, rng.random()
        if mishap < 0.02:
            sitting.leave(name)
        elif mishap < 0.06:
            sitting.drop(name)
            sitting.wait(rng.choice([1, 61]))
        elif mishap < 0.08:
            sitting.connect(name)
        else:
            take_a_turn(sitting)

    standings, moved = sitting.table.current.result.standings, changes(sitting, skills)
    is_draw = not any(each.won or each.left for each in standings)
    for standing in standings:
        if standing.is_win:
            assert moved[standing.seat] >= 0
        elif standing.rank == max(each.rank for each in standings) and not is_draw:
            assert moved[standing.seat] <= 0
        if standing.left:
            assert moved[standing.seat] <= worst_of_playing_on(standing, standings, skills) + 1e-9
            assert standing.rank == 1 + sum(not each.left for each in standings)


def worst_of_playing_on(leaver, standings, skills):
    """Their change had they stayed and lost, to whichever side would have cost them most."""
    side_of = {each.seat: each.side or each.seat for each in standings}
    losses = []
    for winner in set(side_of.values()) - {side_of[leaver.seat]}:
        entrants = [Entrant(seat, skills[seat], side, side == winner) for seat, side in side_of.items()]
        losses.append(ratings.rate(entrants, interrupted=False)[leaver.seat].mean - skills[leaver.seat].mean)
    return min(losses)
