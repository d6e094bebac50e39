"""What the server makes of moves and shots, on a fake clock."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.geometry import Box, Pose
from arena.gestures import Fault, Movement, Shoot, Step
from arena.maps import BOUNDS, MAPS, MapName
from arena.play import Moved
from gamehall.refusal import Refusal
from tests.harness.arena import Bout

YARD = MAPS[MapName.YARD]


def fighting(**options):
    bout = Bout(**options)
    bout.wait(3)
    return bout


def walk(bout, seat, x, z):
    goal = Pose(x, z)
    while (left := (pose := bout.pose(seat)).distance_to(goal)) > 1e-9:
        bout.wait(0.05)
        assert not bout.act(seat, Step.onto(pose.facing(pose.heading_to(goal)).ahead(min(0.3, left))))


@given(st.sampled_from((16, 50, 100, 250)), st.randoms(use_true_random=True))
def test_steps_and_shots_held_up_for_a_second_all_pass(every_ms, rng):
    bout = fighting()
    began, pose, fired_at = bout.now, bout.pose("alice"), -250
    for sent in range(every_ms, 8000, every_ms):
        delay = rng.choice((1000, rng.randrange(1000))) if rng.random() < every_ms / 700 else 0
        bout.wait(max(0, began + sent + delay - bout.now) / 1000)  # nothing overtakes on one connection
        pose = pose.facing(90 if sent < 4000 else 270).ahead(6 * every_ms / 1000)
        assert not bout.act("alice", Step.onto(pose))
        if sent >= fired_at + 250:
            fired_at = sent
            assert bout.act("alice", Shoot.toward(0, seen_at=began + sent - 100))


def test_a_teleport_is_refused_however_long_one_has_stood_still():
    bout = fighting()
    bout.wait(30)
    (corrected,) = bout.act("alice", Step.onto(Pose(3.1, 0)))
    assert (corrected.reason, corrected.position.x) == (Fault.TOO_FAST, 0)


@pytest.mark.parametrize("speed", [7.5, 12, 50])
def test_sustained_speeding_is_refused(speed):
    bout, faults = fighting(), set()
    bout.wait(30)
    for tick in range(120):
        bout.wait(0.05)
        step = Step.onto(bout.pose("alice").facing(90 if tick % 10 < 5 else 270).ahead(speed * 0.05))
        faults |= {each.reason for each in bout.act("alice", step)}
    assert Fault.TOO_FAST in faults


@given(st.lists(st.tuples(st.integers(0, 900), st.floats(0, 8), st.floats(0, 360)), min_size=20, max_size=60))
def test_no_run_of_moves_beats_the_speed_limit_or_ends_in_a_wall(moves):
    bout = fighting(map="yard")
    began, walked = bout.now, 0
    for pause, metres, heading in moves:
        bout.wait(pause / 1000)
        before = bout.pose("alice")
        bout.act("alice", Step.onto(before.facing(heading).ahead(metres)))
        after = bout.pose("alice")
        walked += before.distance_to(after)
        assert before.distance_to(after) <= 3 + 1e-9
        assert walked <= 1.2 + 6 * (bout.now - began) / 1000 + 1e-9
        assert YARD.in_sight(before, after)
        assert all(wall.gap_to(after) >= 0.49 for wall in YARD.walls)
        assert BOUNDS.grown(-0.49).holds(after)


def test_a_wall_cannot_be_jumped_or_shot_through():
    bout = fighting(map="yard")
    walk(bout, "alice", 3.5, 0)
    bout.wait(1)
    (corrected,) = bout.act("alice", Step.onto(Pose(5.6, 0), seq=9))
    assert (corrected.reason, corrected.seq, corrected.position.x) == (Fault.BLOCKED, 9, pytest.approx(3.5))
    (fired,) = bout.act("alice", Shoot.toward(90))
    assert (fired.end.x, bout.hp()) == (4, [100] * 4)


def test_the_yard_is_the_same_from_either_side_and_hides_the_spawns():
    assert {Box(30 - each.max_x, each.min_z, 30 - each.min_x, each.max_z) for each in YARD.walls} == set(
        YARD.walls
    )
    assert not any(YARD.in_sight(Pose(0, ours), Pose(30, theirs)) for ours in (0, 2) for theirs in (0, 2))


@pytest.mark.parametrize(("aside", "hp"), [(0.49, 80), (-0.49, 80), (0.51, 100), (-0.51, 100)])
def test_a_shot_hits_within_half_a_metre(aside, hp):
    bout = fighting()
    bout.act("alice", Shoot.toward(90 + math.degrees(math.asin(aside / 30))))
    assert bout.hp() == [100, 100, hp, 100]


def test_a_shot_passes_friends_and_the_dead_and_stops_at_the_nearest_enemy():
    bout = fighting()
    walk(bout, "bob", 2, 0)
    walk(bout, "david", 28, 0)
    bout.hit("alice", "chloe", 6)
    assert bout.hp() == [100, 100, 80, 0]
    bout.wait(1)
    (fired,) = bout.act("alice", Shoot.toward(270))
    assert (fired.end.x, bout.hp()) == (-40, [100, 100, 80, 0])


@pytest.mark.parametrize(
    ("since_dodge", "seen_ago", "hp"),
    [(100, None, 100), (100, 150, 80), (100, 50, 100), (190, 10**6, 80), (210, 10**6, 100), (100, -500, 100)],
)
def test_targets_are_rewound_to_the_shooters_screen_by_200_ms_at_most(since_dodge, seen_ago, hp):
    bout = fighting()
    bout.wait(1)
    bout.act("chloe", Step.onto(Pose(30, -1)))
    bout.wait(since_dodge / 1000)
    bout.act("alice", Shoot.toward(90, seen_ago and bout.now - seen_ago))
    assert bout.play.fighter("chloe").hp == hp


@pytest.mark.parametrize(
    ("stamp", "most"), [(None, 41), (lambda now: now - 100, 45), (lambda now: now * 20, 41)]
)
def test_shots_may_jitter_but_never_average_above_four_a_second(stamp, most):
    bout = fighting()
    for pause in (0, 0.4, 0.1, 0.25, 0.44, 0.06):
        bout.wait(pause)
        bout.act("alice", Shoot.toward(0))
    fired = 0
    for _ in range(1000):
        bout.wait(0.01)
        try:
            fired += len(bout.act("bob", Shoot.toward(180, stamp and stamp(bout.now))))
        except Refusal as refusal:
            assert refusal.code == "rate_limited"  # noqa: PT017
    assert fired == most


def test_the_world_is_sent_only_after_movement_and_journaled_once_a_second():
    bout = fighting()
    bout.run(2)
    assert bout.signals == []
    for tick in range(60):
        for half in (1, 2):
            bout.act("alice", Step.onto(Pose(tick * 0.2 + half * 0.1, 0)))
        bout.run(0.05)
    assert [type(each) for each in bout.signals] == [Movement] * 60
    trails = [entry.fact.trail for entry in bout.entries if isinstance(entry.fact, Moved)]
    assert [len(trail.samples) for trail in trails] == [0, 0, 4, 4, 4]
    assert bout.play.fighter("alice").pose.x == 12
