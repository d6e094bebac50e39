"""Points, and what breaks ties."""

from club.parties.rules.parts import Part
from club.parties.rules.standings import standings

ANA, BEN, CAI, DEE, EVE = range(5)


def duel(number, table, winner, loser, score=0):
    return [Part(winner, number, table, True, True, score), Part(loser, number, table, True, False, -score)]


def ranks(parts, members=(ANA, BEN, CAI, DEE)):
    return [(row.rank, row.member) for row in standings(members, parts)]


def test_a_win_or_a_bye_is_a_point_and_a_running_game_is_nothing_yet():
    parts = [*duel(1, 1, BEN, ANA), Part(CAI, 1, None), Part(DEE, 1, 2), Part(EVE, 1, 2)]
    rows = {row.member: (row.points, row.played, row.won) for row in standings(range(5), parts)}
    assert rows == {ANA: (0, 1, 0), BEN: (1, 1, 1), CAI: (1, 0, 0), DEE: (0, 0, 0), EVE: (0, 0, 0)}


def test_equals_share_a_rank():
    assert ranks([*duel(1, 1, BEN, ANA), *duel(1, 2, DEE, CAI)]) == [(1, BEN), (1, DEE), (3, ANA), (3, CAI)]


def test_score_breaks_a_tie_before_the_opponents_points_do():
    first = [*duel(1, 1, ANA, BEN), *duel(1, 2, CAI, DEE)]
    assert ranks([*first, *duel(2, 1, ANA, CAI), *duel(2, 2, BEN, DEE)])[1:3] == [(2, BEN), (2, CAI)]
    byes = [Part(ANA, 2, None), Part(CAI, 2, None)]
    assert ranks([*first, *duel(2, 1, BEN, DEE), *byes])[:2] == [(1, ANA), (2, CAI)]
    scored = [*duel(1, 1, ANA, BEN), *duel(1, 2, CAI, DEE, score=2), *duel(2, 1, BEN, DEE), *byes]
    assert ranks(scored)[:2] == [(1, CAI), (2, ANA)]


def test_who_never_played_is_listed_last_and_below_a_heavy_loser():
    dead_phone = Part(DEE, 1, 1, score=-9, forfeited=True)
    rows = standings(range(4), [*duel(1, 1, CAI, BEN, score=9), dead_phone])
    assert [(row.rank, row.member, row.played) for row in rows] == [
        (1, CAI, 1),
        (2, BEN, 1),
        (3, ANA, 0),
        (4, DEE, 0),
    ]


def test_where_every_score_is_a_penalty_neither_a_bye_nor_sitting_out_beats_playing():
    hearts = [Part(ANA, 1, 1, True, True, -20), Part(BEN, 1, 1, True, False, -70), Part(CAI, 1, None)]
    assert ranks(hearts) == [(1, ANA), (1, CAI), (3, BEN), (4, DEE)]


def test_a_team_mate_is_no_opponent():
    parts = [Part(each, 1, 1, True, each in (ANA, BEN), side=str(each // 2)) for each in range(4)]
    assert [row.opponents_points for row in standings(range(4), parts)] == [0, 0, 2, 2]
