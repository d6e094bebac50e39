"""Random evenings in which people come late, drop, sit out, leave and are banned, on the pure rules."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.parties.rules import knockout
from club.parties.rules.parts import Part, by_table
from club.parties.rules.results import Credit, credit
from club.parties.rules.seating import Seating, seat, table_sizes
from club.parties.rules.standings import standings
from gamehall.table import Standing

MOST_QUIET_ROUNDS = 40


def game(seats, rng, *, has_sides, lowest_wins):
    """The standings of a game of chance, which takes no notice of who is there."""
    sides = {each: str(index % 2) if has_sides else each for index, each in enumerate(seats)}
    scores = {side: rng.randint(-3, 9) for side in sides.values()}
    best_first = sorted(scores.values(), reverse=not lowest_wins)
    ranks = {side: best_first.index(score) + 1 for side, score in scores.items()}
    return [
        Standing(
            each, ranks[side] == 1, side=side if has_sides else None, score=scores[side], rank=ranks[side]
        )
        for each, side in sides.items()
    ]


class Evening:
    """Keeps its records as `club.parties.rounds`, `results` and `membership` do, and checks every table."""

    def __init__(self, size, seed):
        self.rng, self.members, self.everybody = Random(seed), list(range(1, size + 1)), size
        self.parts, self.rounds, self.trouble = [], 0, 0.2
        self.banned, self.out_of_it = set(), set()

    def happens(self):
        return self.rng.random() < self.trouble

    @property
    def knockout(self):
        latest = knockout.all_in(self.parts)[-1:]
        return latest[0] if latest and latest[0].round == self.rounds else None

    def withdraw(self, member):
        self.parts = [
            part._replace(withdrew=True) if (part.member, part.round) == (member, self.rounds) else part
            for part in self.parts
        ]

    def come_and_go(self):
        if self.happens():
            newcomer = self.rng.randint(1, self.everybody + 1)
            self.everybody = max(self.everybody, newcomer)
            if newcomer not in {*self.members, *self.banned}:
                self.members.append(newcomer)
        if self.happens() and len(self.members) > 2:
            before, leaver = self.knockout, self.members.pop(self.rng.randrange(len(self.members)))
            if self.rng.random() < 0.5:
                self.banned.add(leaver)
            if before and before.withdraws_by_leaving(leaver):
                self.withdraw(leaver)
            if before and before.champion:
                assert self.knockout.champion == before.champion

    def play(self, seating):
        available = [each for each in self.members if not self.happens()]
        stage = knockout.Stage(0, available)
        if seating is Seating.KNOCKOUT:
            stage = knockout.next_stage(self.knockout, available)
        if stage.number > 1:
            assert not self.out_of_it.intersection(stage.players)
            if len(stage.players) == 1:
                for member in stage.withdrawn:
                    self.withdraw(member)
                assert not self.knockout.is_open
        if len(stage.players) < 2:
            return
        assert not self.banned.intersection(stage.players)
        sizes = table_sizes(len(stage.players), self.rng.randint(2, 4))
        tables, byes = seat(stage.players, sizes, seating, self.parts, {}, rng=self.rng)
        if stage.replays:
            tables, byes = stage.replays, []
        if stage.number < 2:
            self.out_of_it = set()
        self.rounds += 1
        place = {"round": self.rounds, "stage": stage.number}
        self.parts += [Part(each, table=None, forfeited=self.happens(), **place) for each in byes]
        self.parts += [Part(each, table=None, waits=True, **place) for each in stage.waiting]
        for number, table in enumerate(tables, 1):
            self.parts += [Part(each, table=number, is_running=True, **place) for each in table]
        for number, table in enumerate(tables, 1):
            assert not (self.knockout and self.knockout.champion)
            self.come_and_go()
            self.finish(number, table)

    def finish(self, number, table):
        rng, seats = self.rng, list(map(str, table))
        stayed = {str(each) for each in table if each in self.members and not self.happens()}
        how = {"is_finished": not self.happens(), "lowest_wins": rng.random() < 0.5}
        bots = ["bot"] * (rng.random() < 0.3)
        result = game(seats + bots, rng, has_sides=rng.random() < 0.3, lowest_wins=how["lowest_wins"])
        earned = credit(seats, stayed, result, **how)
        check_table(earned, credit(seats, seats, result, **how), stayed)
        self.parts = [
            part._replace(is_running=False, **earned[str(part.member)]._asdict())
            if (part.round, part.table) == (self.rounds, number)
            else part
            for part in self.parts
        ]
        if any(each.won for each in earned.values()):
            self.out_of_it |= {int(each) for each in stayed if not earned[each].won}

    def check_standings(self):
        rows = standings(range(1, self.everybody + 1), self.parts)
        never_played = [row.rank for row in rows if not row.attended and not row.points]
        assert all(row.rank < min(never_played, default=999) for row in rows if row.played)
        for part in self.rng.sample(self.parts, min(3, len(self.parts))):
            if part.played and not part.stage:
                absent = part._replace(played=False, won=False, score=0, forfeited=True)
                without = [absent if each is part else each for each in self.parts]
                assert merit(without, part.member) < merit(self.parts, part.member)


def merit(parts, member):
    (row,) = standings([member], parts)
    return row.points, row.attended, row.score


def check_table(earned, had_all_come, stayed):
    """Whoever stayed does no worse for the absences, and an absentee no better than anybody who stayed."""
    for each, got in earned.items():
        if each in stayed:
            assert got.won >= had_all_come[each].won and got.score >= had_all_come[each].score
            assert got.won or len(stayed) > 1
        else:
            assert not (got.won or got.played)
            assert all(got.score <= earned[other].score for other in stayed)


@given(st.integers(2, 9), st.integers())
@settings(max_examples=150, deadline=None, derandomize=True)
def test_staying_never_costs_and_staying_away_never_pays(size, seed):
    evening = Evening(size, seed)
    for _ in range(4):
        evening.play(evening.rng.choice(list(Seating)))
        evening.come_and_go()
    evening.check_standings()


@given(st.integers(2, 9), st.integers())
@settings(max_examples=300, deadline=None, derandomize=True)
def test_a_knockout_ends_with_one_champion_who_came_and_never_lost(size, seed):
    evening = Evening(size, seed)
    for number in range(MOST_QUIET_ROUNDS):
        if number == 4:
            evening.trouble = 0
        evening.play(Seating.KNOCKOUT)
        evening.come_and_go()
        if (ended := evening.knockout) and not ended.is_open:
            if ended.champion:
                break
            # Only a knockout to which nobody who is left has come may end without one.
            first = ended.round - ended.stage + 1
            came = {part.member for part in evening.parts if part.round >= first and not part.forfeited}
            assert not came & ended.contenders
    assert ended.champion not in {None, *evening.out_of_it}
    own = [part for part in evening.parts if part.member == ended.champion]
    assert not all(part.forfeited for part in own[-ended.stage :])
    assert all(len(table) > 1 for table in by_table(evening.parts))


def finish(**scores):
    best_first = sorted(scores.values(), reverse=True)
    return [
        Standing(name, score == best_first[0], score=score, rank=best_first.index(score) + 1)
        for name, score in scores.items()
    ]


@pytest.mark.parametrize("is_finished", [True, False])
def test_who_came_wins_although_the_absentees_bot_or_a_filler_did(is_finished):
    for result in (finish(ana=-3, ben=3), finish(ana=-3, ben=-3, bot=6)):
        earned = credit(["ana", "ben"], ["ana"], result, is_finished=is_finished)
        assert (earned["ana"].won, earned["ben"].won, earned["ben"].played) == (True, False, False)


def test_an_absentees_win_passes_to_the_best_placed_of_the_others():
    earned = credit(["ana", "ben", "cai"], ["ana", "ben"], finish(ana=1, ben=2, cai=5), is_finished=True)
    assert [earned[each].won for each in ("ana", "ben", "cai")] == [False, True, False]


def test_where_the_lowest_wins_a_score_counts_against_and_an_absentee_gets_the_worst():
    result = [Standing("ana", True, score=4, rank=1), Standing("ben", False, score=20, rank=2)]
    result.append(Standing("cai", False, score=2, rank=3, left=True))
    earned = credit(["ana", "ben", "cai"], ["ana", "ben"], result, is_finished=True, lowest_wins=True)
    assert [earned[each].score for each in ("ana", "ben", "cai")] == [-4, -20, -20]


def test_an_interrupted_game_that_everybody_came_to_counts_for_nobody():
    earned = credit(["ana", "ben"], ["ana", "ben"], finish(ana=1, ben=0), is_finished=False)
    assert set(earned.values()) == {Credit()}


def test_where_a_filler_bot_wins_the_best_placed_member_goes_on():
    earned = credit(["1", "2"], ["1", "2"], finish(bot=9, **{"1": 2, "2": 5}), is_finished=True)
    (final,) = knockout.all_in(
        Part(int(each), 1, 1, stage=1, **got._asdict()) for each, got in earned.items()
    )
    assert (final.champion, final.is_walkover) == (2, False)
