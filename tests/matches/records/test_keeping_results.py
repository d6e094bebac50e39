"""A match is stored once, with its statistics and the ratings that follow from it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts import sanctions
from accounts.models import User
from gamehall.moves import Order
from matches import ratings, recorder
from matches.models import Career, Match, Player
from rooms.live import store, transactions
from rooms.rules import orders
from rooms.rules.commands import Interrupt, Leave
from rooms.rules.draft import Draft
from tests.harness.doudizhu import deal
from tests.harness.recorded import FOUR, GAMES, RecordedSitting, played

pytestmark = pytest.mark.django_db


def careers():
    return {each.user.username: (each.played, each.won, round(each.rating)) for each in Career.objects.all()}


def test_the_winner_gains_what_the_loser_gives_up():
    match = played("doudizhu", "ana", "ben")
    winner, loser = match.players.order_by("-won")

    assert (match.outcome, match.is_rated) == ("won", True)
    assert (winner.rating, winner.rating_change, loser.rating, loser.rating_change) == (1579, 79, 1421, -79)
    assert careers() == {winner.username: (1, 1, 1579), loser.username: (1, 0, 1421)}


@pytest.mark.parametrize("game", GAMES)
def test_totals_are_the_sum_of_the_matches(game):
    for seed in range(3):
        played(game, *FOUR, seed=seed)

    for career in Career.objects.all():
        parts = career.user.appearances.all()
        assert (career.played, career.won) == (3, sum(part.won for part in parts))
        assert round(career.rating) == 1500 + sum(part.rating_change for part in parts)
        assert career.stats == {key: sum(part.stats[key] for part in parts) for key in parts[0].stats}
    assert Career.objects.count() == 4


def test_a_guest_a_bot_or_a_set_deal_leaves_a_match_unrated():
    User.objects.create_user("guest", is_guest=True)
    played("doudizhu", "ana", "guest")
    played("doudizhu", "ana", bots=1)
    played("doudizhu", "ana", "ben", deal=deal("3", "4"))

    ana = Career.objects.get(user__username="ana")
    assert (ana.played, ana.rated, ana.rating) == (3, 0, 1500)
    assert not Player.objects.exclude(rating=None).exists()


def test_a_leaver_loses_also_when_the_match_is_then_interrupted():
    sitting = RecordedSitting("doudizhu", "ana", "ben", "cho").start()
    sitting.send("cho", Leave())
    sitting.send(None, Interrupt(sitting.match.id))

    assert sitting.match.outcome == "interrupted"
    assert careers() == {"ana": (0, 0, 1500), "ben": (0, 0, 1500), "cho": (1, 0, 1457)}


def test_a_leaver_loses_although_their_team_wins():
    sitting = RecordedSitting("arena", *FOUR, roundSeconds=600).start()
    for name in ("ben", "cho", "dev"):
        sitting.send(name, Leave())

    ana, ben, *_ = sitting.match.players.all()
    assert sitting.match.winner_team == 1
    assert (ana.won, ana.rating_change > 0) == (True, True)
    assert (ben.won, ben.left, ben.rating_change < 0) == (False, True, True)


def test_a_second_ending_changes_nothing():
    sitting = RecordedSitting("arena", *FOUR).start().finish()
    before = careers(), sitting.match.rounds.count()

    recorder.ended(sitting.table, sitting.entries[-2])

    assert (careers(), sitting.match.rounds.count()) == before


def test_a_result_whose_journal_entry_fails_is_not_kept_either(monkeypatch):
    sitting = RecordedSitting("doudizhu", "ana", "ben").start()
    draft = Draft(sitting.game, sitting.table, sitting.now, sitting.rng)
    orders.decide(draft, Order(Interrupt(sitting.match.id)))
    monkeypatch.setattr("rooms.rules.codec.encode", lambda fact: None)  # the column takes no NULL

    assert transactions.save([store.Change([draft])]) != [None]
    assert (Match.objects.get().outcome, careers()) == ("running", {})


SKILLS = st.builds(ratings.Skill, st.floats(500, 2500), st.floats(30, 250))


@given(st.lists(st.tuples(SKILLS, st.booleans()), min_size=1, max_size=9), SKILLS, st.booleans())
def test_winning_never_costs_and_leaving_never_pays(others, skill, interrupted):
    winner = ratings.Entrant("winner", skill, won=not interrupted)
    rest = [ratings.Entrant(str(seat), skill, left=left) for seat, (skill, left) in enumerate(others)]

    after = ratings.rate([winner, *rest], interrupted=interrupted)

    leavers = [each for each in rest if each.left]
    assert all(after[each.seat].mean <= each.skill.mean for each in leavers)
    if interrupted:
        assert set(after) == {each.seat for each in leavers}
    else:
        assert after["winner"].mean >= skill.mean


def test_a_game_with_places_is_rated_by_them_and_its_page_shows_them(client):
    match = played("HOBULHO", *FOUR, seed=1)

    assert [each.rating_change for each in match.players.order_by("rank")] == [84, 47, -9, -121]
    assert "Place 2" in client.get(f"/matches/{match.id}").text


def test_a_banned_leader_is_off_the_leaderboard_until_the_ban_is_lifted(client):
    leader, second = (each.user for each in played("doudizhu", "ana", "ben").players.order_by("rank"))

    def board():
        return [
            (each["rank"], each["username"])
            for each in client.get("/api/leaderboard").json()["data"]["players"]
        ]

    sanctions.ban(leader)
    assert board() == [(1, second.username)]
    assert "Rank 1" in client.get(f"/players/{second.username}").text
    profile = client.get(f"/players/{leader.username}").text
    assert "Banned" in profile and "Rank " not in profile
    sanctions.unban(leader)
    assert board() == [(1, leader.username), (2, second.username)]
