"""Tables, byes and opponents, over whole evenings."""

import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.parties.rules import formats, knockout
from club.parties.rules.parts import Part
from club.parties.rules.seating import Seating, seat, table_sizes
from club.parties.rules.standings import standings
from gamehall.refusal import Refusal
from rooms.catalog import game_for


class Evening:
    """Rounds in which one player of each table wins, by chance."""

    def __init__(self, players, seed=0):
        self.players, self.rng, self.parts, self.rounds = list(range(players)), Random(seed), [], 0

    @property
    def points(self):
        return {row.member: row.points for row in standings(self.players, self.parts)}

    @property
    def met(self):
        return {
            frozenset((one.member, other.member))
            for one, other in combinations(self.parts, 2)
            if one.table is not None and (one.round, one.table) == (other.round, other.table)
        }

    def seat(self, size, seating, players=None):
        players = players or self.players
        return seat(players, table_sizes(len(players), size), seating, self.parts, self.points, rng=self.rng)

    def play(self, size, seating, players=None):
        layout = self.seat(size, seating, players)
        self.rounds += 1
        stage = self.rounds if seating is Seating.KNOCKOUT else 0
        self.parts += [Part(each, self.rounds, None, stage=stage) for each in layout.byes]
        for number, table in enumerate(layout.tables):
            winner = self.rng.choice(table)
            self.parts += [
                Part(each, self.rounds, number, True, each == winner, stage=stage) for each in table
            ]
        return layout


def pairs_at(tables):
    return [frozenset(pair) for table in tables for pair in combinations(table, 2)]


def every_way(players, sizes):
    if not sizes:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(players[1:], size - 1):
            for tables in every_way([each for each in players[1:] if each not in others], rest):
                yield [[players[0], *others], *tables]


@given(st.integers(2, 200), st.integers(2, 10))
def test_tables_are_few_and_even_and_only_somebody_who_would_sit_alone_is_left_out(players, most):
    sizes = table_sizes(players, most)
    assert players - sum(sizes) == (players % 2 if most == 2 else 0)
    assert len(sizes) == math.ceil(sum(sizes) / most)
    assert 2 <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)


def test_without_bots_those_who_cannot_make_a_table_are_left_out():
    assert table_sizes(8, 3, fewest=3) == [3, 3]
    assert table_sizes(2, 3, fewest=3) == []


@given(st.integers(2, 14), st.integers(2, 5), st.sampled_from(Seating), st.integers())
@settings(max_examples=25)
def test_everybody_has_one_place_in_every_round(players, size, seating, seed):
    evening = Evening(players, seed)
    for _ in range(3):
        tables, byes = evening.play(size, seating)
        assert sorted([*byes, *(each for table in tables for each in table)]) == evening.players
        assert sorted(map(len, tables), reverse=True) == table_sizes(players, size)


@given(st.integers(4, 9), st.integers(2, 4), st.integers(1, 5), st.integers())
@settings(max_examples=30)
def test_no_swiss_seating_has_fewer_repeats_nor_with_none_closer_points(players, size, rounds, seed):
    evening = Evening(players, seed)
    for _ in range(rounds):
        evening.play(size, Seating.SWISS)
    met, points = evening.met, evening.points

    def faults(tables):
        pairs = pairs_at(tables)
        repeats = sum(pair in met for pair in pairs)
        return repeats, 0 if repeats else sum((points[one] - points[other]) ** 2 for one, other in pairs)

    tables = evening.seat(size, Seating.SWISS).tables
    seated = [each for table in tables for each in table]
    assert faults(tables) == min(map(faults, every_way(seated, list(map(len, tables)))))


def test_nine_friends_at_tables_of_three_each_meet_everybody_in_four_rounds():
    evening = Evening(9)
    for _ in range(4):
        evening.play(3, Seating.MIXED)
    assert len(evening.met) == 9 * 8 // 2


@pytest.mark.parametrize("size", [2, 4])
def test_two_hundred_meet_nobody_twice(size):
    evening = Evening(200)
    pairs = [pair for _ in range(3) for pair in pairs_at(evening.play(size, Seating.SWISS).tables)]
    assert max(Counter(pairs).values()) == 1


@given(st.sampled_from([3, 5, 7]), st.sampled_from(Seating), st.integers())
@settings(max_examples=10)
def test_nobody_has_a_second_bye_before_everybody_has_had_one(players, seating, seed):
    evening = Evening(players, seed)
    for _ in range(2):
        assert sorted(evening.play(2, seating).byes[0] for _ in range(players)) == evening.players


def test_when_one_of_six_goes_home_no_other_bye_would_avoid_a_rematch():
    for seed in range(60):
        evening = Evening(6, seed)
        for _ in range(2):
            evening.play(2, Seating.SWISS)
        staying, met = evening.rng.sample(evening.players, 5), evening.met
        fewest = min(
            sum(pair in met for pair in pairs_at(tables))
            for seated in combinations(staying, 4)
            for tables in every_way(seated, [2, 2])
        )
        assert sum(pair in met for pair in pairs_at(evening.seat(2, Seating.SWISS, staying).tables)) == fewest


@given(st.integers())
@settings(max_examples=10)
def test_a_latecomer_plays_at_once(seed):
    evening = Evening(5, seed)
    evening.play(2, Seating.SWISS, players=[0, 1, 2, 3])
    assert evening.play(2, Seating.SWISS).byes != [4]


@given(st.integers(2, 20), st.integers(2, 4), st.integers())
@settings(max_examples=15)
def test_a_knockout_ends_with_one_who_never_lost(players, size, seed):
    evening = Evening(players, seed)
    left = evening.players
    while len(left) > 1:
        evening.play(size, Seating.KNOCKOUT, left)
        left = sorted(knockout.all_in(evening.parts)[-1].contenders)
    assert evening.points[left[0]] == evening.rounds <= math.ceil(math.log2(players))


def test_bots_fill_a_table_only_as_far_as_the_game_needs():
    assert formats.read(game_for("arena"), None, {}).seats_for(3) == 4
    assert formats.read(game_for("HOBULHO"), 5, {}).seats_for(3) == 3


def test_a_set_up_deal_has_its_own_size():
    deal = [[{"suit": 1, "value": value}] for value in (3, 4, 5)]
    chosen = formats.read(game_for("doudizhu"), None, {"deal": deal})
    assert (chosen.most, chosen.seats_for(2)) == (3, 3)


@pytest.mark.parametrize(
    ("game_id", "size", "options", "message"),
    [
        ("arena", 3, {}, "tableSize must be from 4 to 4"),
        ("doudizhu", 1, {}, "tableSize must be from 2 to 10"),
        ("doudizhu", None, {"turnSeconds": "soon"}, "turnSeconds must be a number"),
        ("doudizhu", 10, {"handSize": 10}, "handSize is too large"),
    ],
)
def test_a_bad_choice_is_named(game_id, size, options, message):
    with pytest.raises(Refusal, match=message):
        formats.read(game_for(game_id), size, options)
