"""The arena bot, on a fake clock."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from arena.bot import Bot, Sight
from arena.geometry import Pose, turn_between
from arena.gestures import Corrected, Shoot, Step
from arena.maps import MAPS, MapName
from arena.play import Fighter
from benchmarks.arena_bot import Walker, bots_win
from tests.harness.arena import Bout

YARD, OPEN = MAPS[MapName.YARD], MAPS[MapName.OPEN]


def fighter(name, team, pose, hp=100):
    return Fighter(name, team, pose, pose, hp)


def play_out(ground, start, enemies, seconds, hp=100):
    """Each of a lone bot's gestures against enemies who stand still, with its time and place."""
    bot, pose = Bot(ground, Random(1), 0), start
    standing = tuple(fighter(f"enemy {index}", 2, each) for index, each in enumerate(enemies))
    for now in range(50, round(seconds * 1000), 50):
        for gesture in bot.act(Sight(fighter("bot", 1, pose, hp), None, standing), now):
            if isinstance(gesture, Step):
                assert ground.allows(pose, gesture.to)
                pose = gesture.to
            yield now, pose, gesture


places = st.builds(Pose, st.floats(-1.5, 31.5), st.floats(-8.5, 10.5))


@given(places, places)
def test_it_finds_its_way_to_an_enemy_hiding_anywhere(start, hideout):
    assume(YARD.allows(start, start) and YARD.allows(hideout, hideout))
    assert any(isinstance(gesture, Shoot) for _, _, gesture in play_out(YARD, start, [hideout], 20))


def test_it_takes_time_to_turn_and_does_not_always_hit():
    enemy = Pose(14, 0)
    gestures = list(play_out(OPEN, Pose(0, 0, 270), [enemy], 20))
    shots = [
        (now, turn_between(each.rotation.y, pose.heading_to(enemy)))
        for now, pose, each in gestures
        if isinstance(each, Shoot)
    ]
    assert shots[0][0] >= 300
    assert 0.3 < sum(abs(error) < 2 for _, error in shots) / len(shots) < 0.8


def test_it_ducks_behind_a_wall_when_outgunned():
    enemies = [Pose(12, -8), Pose(13, -8)]
    _, pose, _ = list(play_out(YARD, Pose(2, -8), enemies, 1.4, hp=40))[-1]
    assert not any(YARD.in_sight(pose, enemy) for enemy in enemies)


def test_at_a_party_it_fights_for_an_absent_team_until_they_come():
    bout = Bout(party="evening", roundSeconds=600)
    bout.drop("chloe", "david")
    bout.wait(60)
    bout.run(1)
    assert bout.table.playing
    assert bout.pose("chloe").x < 29 and bout.pose("david").x < 29
    bout.connect("chloe")
    hers, his = bout.pose("chloe"), bout.pose("david")
    bout.run(1)
    assert bout.pose("chloe") == hers and bout.pose("david") != his


def test_bots_pass_the_players_checks_wait_out_a_restart_and_finish_the_match():
    bout = Bout(bots=3, map="yard", roundsToWin=1)
    bout.run(4)
    bout.crash(10)
    resting = bout.motion.overlay(bout.table).current.play.fighters
    bout.run(5)
    assert bout.motion.overlay(bout.table).current.play.fighters == resting
    bout.connect("alice")
    bout.run(60)
    assert bout.table.current.result.reason == "won"
    assert not [signal for signal in bout.signals if isinstance(signal, Corrected)]


@pytest.mark.parametrize("ground", MapName)
def test_it_beats_a_team_that_walks_straight_and_fires(ground):
    assert all(bots_win(Walker, ground, number) for number in range(2))
