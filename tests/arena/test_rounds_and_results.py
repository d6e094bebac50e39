"""Rounds, clocks, forfeits and statistics, on a fake clock."""

from hypothesis import given
from hypothesis import strategies as st

from arena.game import GAME
from arena.gestures import Shoot, Step
from arena.play import Hit, Stage
from gamehall import facts
from gamehall.refusal import Refusal
from gamehall.testing.sitting import Sitting
from protocols.arena import events, view
from rooms.rules import history
from rooms.rules.commands import AddBot, Assign, Interrupt, Kick, Leave, Start, Transfer
from tests.harness.arena import NAMES, Bout


def fighting(**options):
    bout = Bout(**options)
    bout.wait(3)
    return bout


def result_of(bout):
    result = bout.table.current.result
    return result.reason, result.winner_team, tuple(each.seat for each in result.standings if each.is_win)


def test_the_documents_example_has_its_times_too():
    bout = fighting()
    bout.wait(8.75)
    bout.hit("alice", "david")
    bout.hit("bob", "david", 4)
    bout.wait(58.75)
    bout.hit("alice", "chloe", 5)
    for _ in range(2):
        bout.wait(6 + 23.75)
        bout.hit("alice", "chloe", 5)
        bout.wait(58.75)
        bout.hit("bob", "david", 5)
    bout.wait(3)
    assert [tuple(each.stats.values()) for each in bout.table.current.result.standings] == [
        (320, 3, 0, 240, 240),
        (280, 3, 0, 240, 240),
        (0, 0, 3, 240, 120),
        (0, 0, 3, 240, 180),
    ]
    assert bout.table.closed


def test_at_the_time_limit_more_hp_wins_and_equal_hp_draws():
    bout = fighting(roundSeconds=10)
    bout.hit("chloe", "alice")
    bout.wait(9.75 + 6 + 10)
    assert [(each.winner_team, each.reason) for each in bout.play.rounds] == [
        (2, "timeout"),
        (None, "timeout"),
    ]
    assert (bout.play.score(1), bout.play.score(2)) == (0, 1)


def test_a_match_of_draws_stops_after_three_times_its_rounds():
    level, ahead = fighting(roundsToWin=2, roundSeconds=1), fighting(roundsToWin=2, roundSeconds=1)
    ahead.hit("bob", "david")
    for bout in (level, ahead):
        bout.wait(100)
        assert len(bout.play.rounds) == 6
    assert result_of(level) == ("score", None, ())
    assert result_of(ahead) == ("score", 1, ("alice", "bob"))


def test_a_team_that_stays_away_forfeits_but_one_absentee_does_not():
    bout = fighting(roundSeconds=600)
    bout.drop("chloe")
    bout.wait(100)
    bout.drop("david")
    bout.wait(59)
    assert bout.table.playing
    bout.wait(1)
    assert result_of(bout) == ("forfeit", 1, ("alice", "bob"))


def test_nobody_wins_when_both_teams_stay_away():
    bout = fighting()
    bout.drop("chloe", "david")
    bout.wait(5)
    bout.drop("alice", "bob")
    bout.wait(60)
    assert result_of(bout) == ("interrupted", None, ())


def test_a_team_claims_its_forfeit_by_coming_back():
    bout = fighting()
    bout.drop("chloe", "david")
    bout.wait(30)
    bout.drop("alice", "bob")
    bout.wait(45)
    assert bout.table.playing
    bout.connect("bob")
    assert result_of(bout) == ("forfeit", 1, ("alice", "bob"))


def test_a_leaver_is_out_for_good_and_loses_even_if_their_team_wins():
    bout = fighting(roundsToWin=2)
    bout.wait(2)
    bout.send("bob", Leave())
    for _ in range(2):
        assert bout.hp() == [100, 0, 100, 100]
        bout.hit("alice", "chloe", 5)
        bout.hit("alice", "david", 5)
        bout.wait(6)
    assert result_of(bout) == ("won", 1, ("alice",))
    assert bout.table.current.result.standings[1].stats["aliveTime"] == 2


def test_the_score_stands_whatever_happens_in_the_last_pause():
    bout = fighting(roundsToWin=1)
    bout.hit("alice", "chloe", 5)
    bout.hit("alice", "david", 5)
    bout.send(None, Interrupt(bout.table.id))
    assert result_of(bout) == ("won", 1, ("alice", "bob"))


def test_a_winner_who_leaves_in_the_last_pause_has_still_won():
    bout = fighting(roundsToWin=1)
    bout.hit("alice", "chloe", 5)
    bout.hit("alice", "david", 5)
    for leaver in ("alice", "chloe", "bob"):
        bout.send(leaver, Leave())
    assert result_of(bout) == ("won", 1, ("alice", "bob"))
    assert not any(each.left for each in bout.table.current.result.standings)


def test_an_outage_counts_toward_no_clock_and_costs_a_second_at_most():
    bout = fighting(roundSeconds=60)
    bout.run(20.5)
    bout.crash(500)
    assert bout.play.stage is Stage.ROUND_ONGOING
    assert 39_500 <= bout.play.deadline - bout.now <= 40_500
    assert view.players(bout.table, bout.now)[0].stats.match_time == 20


def test_a_lobby_closes_when_its_creator_stays_away():
    lobby = Sitting(GAME, "alice", "bob")
    lobby.drop("alice")
    lobby.wait(599)
    seen = len(lobby.entries)
    lobby.wait(1)
    (closed,) = events.of_entries(lobby.table, lobby.entries[seen:], lobby.now)
    assert (closed.type, closed.data.reason) == ("match.closed", "creator_away")


people = st.sampled_from((*NAMES, "eve"))


@given(
    st.lists(
        st.tuples(
            st.one_of(st.just("alice"), people),
            st.one_of(
                st.builds(Assign, people, st.sampled_from((1, 1, 2, 2, None, 3))),
                st.builds(Assign, people, st.sampled_from((1, 2))),
                st.builds(Kick, people),
                st.builds(Transfer, people),
                st.sampled_from((Leave(), Start(), AddBot(), "join")),
            ),
        ),
        min_size=15,
        max_size=40,
    )
)
def test_teams_and_players_always_agree(script):
    lobby = Sitting(GAME, *NAMES)
    for sender, command in script:
        before = lobby.table
        try:
            lobby.join(sender, connect=False) if command == "join" else lobby.send(sender, command)
        except Refusal:
            assert lobby.table == before
        state = view.snapshot(lobby.table, lobby.now)
        listed = [(username, team.team_id) for team in state.teams for username in team.players]
        assert sorted(listed) == sorted(
            (each.username, each.team_id) for each in state.players if each.team_id
        )
        assert all(len(team.players) <= 2 for team in state.teams)


ACTS = ("shoot",) * 12 + ("step", "step", "tick", "land", "land", "land", "drop", "return", "wait")


@given(st.randoms(use_true_random=True), st.sampled_from(("leave", "interrupt", "crash", "wait")))
def test_whatever_races_hp_lost_is_damage_dealt_and_a_match_ends_once(rng, upset):
    """Hits are held back and land late, among timeouts, drops and departures, as in a busy mailbox."""
    bout, in_flight = Bout(roundsToWin=2, roundSeconds=15, prepSeconds=0, intermissionSeconds=1), []
    while bout.table.playing:
        seat, act = rng.choice(NAMES), upset if rng.random() < 0.01 else rng.choice(ACTS)
        try:
            perform(bout, in_flight, act, seat, rng)
        except Refusal as refusal:
            assert refusal.code in ("wrong_state", "rate_limited", "not_member")  # noqa: PT017
        bout.wait(0.1)
    for reaction in in_flight:
        bout.react(reaction)
    bout.wait(1000)

    lost, hp = dict.fromkeys(NAMES, 0), {}
    for entry, table in history.replay(GAME, bout.table.id, bout.entries):
        before, hp = hp, {each.seat: each.hp for each in table.current.play.fighters}
        if isinstance(entry.fact, Hit):
            assert before[entry.fact.shooter] > 0
            for seat in NAMES:
                lost[seat] += before[seat] - hp[seat]
    (ending,) = (entry.fact for entry in bout.entries if isinstance(entry.fact, facts.MatchEnded))
    stats = {each.seat: each.stats for each in ending.result.standings}
    for ours, theirs in ((NAMES[:2], NAMES[2:]), (NAMES[2:], NAMES[:2])):
        assert sum(stats[seat]["damage"] for seat in ours) == sum(lost[seat] for seat in theirs)
        assert sum(stats[seat]["kills"] for seat in ours) == sum(stats[seat]["deaths"] for seat in theirs)
    assert all(each["aliveTime"] <= each["matchTime"] for each in stats.values())
    assert table.current.result == ending.result
    assert [each.stats.damage for each in view.frame(table).players] == [
        stats[seat]["damage"] for seat in NAMES
    ]


def perform(bout, in_flight, act, seat, rng):  # noqa: C901
    match act:
        case "shoot":
            shot = Shoot.toward(bout.pose(seat).heading_to(bout.pose(rng.choice(NAMES))))
            in_flight.append(bout.motion.handle(bout.table, seat, shot, bout.now))
        case "land" if in_flight:
            for reaction in [in_flight.pop(0) for _ in range(rng.randint(1, len(in_flight)))]:
                bout.react(reaction)
        case "step":
            bout.act(seat, Step.onto(bout.pose(seat).facing(rng.uniform(0, 360)).ahead(rng.uniform(0, 4))))
        case "tick":
            bout.run(0.05)
        case "drop":
            bout.drop(seat)
        case "return":
            bout.connect(seat)
        case "wait":
            bout.wait(rng.choice((0.5, 0.5, 0.5, 61)) if rng.random() < 0.3 else 0)
        case "leave":
            bout.send(seat, Leave())
        case "interrupt":
            bout.send(None, Interrupt(bout.table.id))
        case "crash":
            in_flight.clear()
            bout.crash(30)
