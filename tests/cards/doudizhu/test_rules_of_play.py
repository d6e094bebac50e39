"""Dou Dizhu's rules at a table with a fake clock."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.doudizhu.cards import DECK
from cards.doudizhu.game import GAME
from cards.doudizhu_kit.combinations import plays
from cards.doudizhu_kit.plays import Passed, Played, cards_for, values_of
from gamehall import facts
from gamehall.cards import Card, Pass, PlayCards
from gamehall.refusal import Refusal
from gamehall.table import Phase
from gamehall.testing.sitting import Sitting
from protocols.doudizhu import view
from rooms.rules import commands, history
from tests.harness.doudizhu import deal, values

NAMES = ["ann", "bob", "cy", "di", "ed", "flo", "gil", "hal", "ida", "jo"]


def started(*names, **options):
    sitting = Sitting(GAME, *names, **options)
    for name in names:
        sitting.send(name, commands.Ready(True))
    return sitting


def position(*hands, **options):
    return started(*NAMES[: len(hands)], deal=deal(*hands), **options)


def play(sitting, text, **order):
    mover = sitting.play.mover
    return sitting.send(
        mover.seat, PlayCards(cards_for(values(text), mover.hand)) if text else Pass(), **order
    )


@pytest.mark.parametrize(
    ("hands", "moves", "code"),
    [
        (("JQKA2 3", "4"), ["JQKA2"], "invalid_combination"),
        (("AA2233 4", "5"), ["AA2233"], "invalid_combination"),
        (("333 4", "5"), ["333"], "invalid_combination"),
        (("33344 5", "6"), ["33344"], "invalid_combination"),
        (("3S 4", "5"), ["3S"], "invalid_combination"),
        (("22 3", "22 4"), ["22", "22"], "too_low"),
        (("34567 K", "456789"), ["34567", "456789"], "too_low"),
        (("BR 3", "2222 4"), ["BR", "2222"], "too_low"),
        (("S 3", "R 4"), ["S", "R"], "too_low"),
        (("3 4", "5"), [""], "must_lead"),
        (("3 4", "5"), ["3", "", ""], "must_lead"),
    ],
)
def test_an_illegal_move_is_refused(hands, moves, code):
    sitting = position(*hands)
    for move in moves[:-1]:
        play(sitting, move)
    with pytest.raises(Refusal) as refused:
        play(sitting, moves[-1])
    assert refused.value.code == code


@pytest.mark.parametrize("cards", [[(0, 13), (0, 13)], [(0, 13), (1, 13)], [(3, 13)], [(9, 99)]])
def test_only_cards_in_hand_can_be_played(cards):
    sitting = position("K3", "4")
    with pytest.raises(Refusal, match="do not hold"):
        sitting.send("ann", PlayCards(tuple(Card(*card) for card in cards)))


def test_a_room_with_trios_takes_them_alone_and_with_a_pair():
    sitting = position("333 44455 6", "7", trios=True)
    kinds = [fact.combination.kind for move in ("333", "", "44455") for fact in play(sitting, move) if move]
    assert kinds == [3, 5]


def test_a_player_who_passed_may_beat_a_later_play():
    sitting = position("3 9", "K 4", "5 6")
    for move in ("3", "", "5", "", "K", "", ""):
        play(sitting, move)
    assert (sitting.play.mover.seat, sitting.play.lead) == ("bob", None)


def test_on_timeout_the_server_leads_the_lowest_single_or_passes():
    sitting = position("K33", "A4")
    assert sitting.wait(59.9) == []
    timed_out, played = sitting.wait(0.1)
    assert (timed_out, values_of(played.cards)) == (facts.TimedOut("ann"), (3,))
    assert sitting.wait(60) == [facts.TimedOut("bob"), Passed("bob")]


def test_a_move_just_before_the_deadline_gives_the_next_player_a_full_clock():
    sitting = position("K33", "A4")
    sitting.wait(59.999)
    play(sitting, "K")
    assert sitting.wait(59.999) == []


def test_chat_and_drops_leave_the_clock_and_the_version_of_a_turn_alone():
    sitting = position("K33", "A4")
    version, deadline = sitting.table.version, GAME.deadline(sitting.table)
    sitting.wait(5)
    sitting.send("bob", commands.Chat("hurry"))
    sitting.drop("bob")
    assert GAME.deadline(sitting.table) == deadline
    play(sitting, "K", version=version)
    play(sitting, "")
    with pytest.raises(Refusal, match="moved on"):
        play(sitting, "33", version=version)


@pytest.mark.parametrize("seed", range(6))
def test_the_winner_leads_the_next_game(seed):
    sitting = started("ann", "bob", "cy", seed=seed, handSize=1)
    winner = sitting.play.mover.seat
    sitting.wait(60)
    assert sitting.table.phase is Phase.ENDED
    for name in ("ann", "bob", "cy"):
        assert not sitting.table.seat(name).ready
        sitting.send(name, commands.Ready(True))
    assert (sitting.play.mover.seat, sitting.table.games_started) == (winner, 2)


def test_a_leaver_whose_hand_runs_out_does_not_win():
    sitting = position("3", "45", "67")
    sitting.send("ann", commands.Leave())
    for move in ("3", "", ""):
        play(sitting, move)
    assert (sitting.table.playing, sitting.play.mover.seat, sitting.play.lead) == (True, "bob", None)


def test_the_only_player_who_stayed_wins_when_the_leavers_are_out():
    sitting = position("3", "45")
    sitting.send("ann", commands.Leave())
    result = play(sitting, "3")[-1].result
    assert (result.winners, result.reason) == (("bob",), "forfeit")


@pytest.mark.parametrize(("players", "each"), [(2, 10), (5, 10), (6, 9), (10, 5)])
def test_the_usual_hand_shrinks_with_the_table(players, each):
    sitting = started(*NAMES[:players], most=10)
    assert {len(player.hand) for player in sitting.play.players} == {each}


def test_what_one_player_sees_does_not_depend_on_the_cards_of_another():
    one, other = position("3 9", "4 5 6"), position("3 9", "K A S")
    for move in ("3", ""):
        views = []
        for sitting in (one, other):
            play(sitting, move)
            shared = view.public(sitting.table, 0)
            views.append(msgspec.json.encode([shared, view.private(shared, sitting.table, "ann", "secret")]))
        assert views[0] == views[1]


@given(players=st.integers(2, 10), seed=st.integers(0, 10**6), trios=st.booleans(), rng=st.randoms())
def test_any_game_conserves_its_cards_and_ends(players, seed, trios, rng):
    sitting = started(*NAMES[:players], most=10, seed=seed, trios=trios)
    dealt = sorted(card for player in sitting.play.players for card in player.hand)
    assert len(set(dealt)) == len(dealt)
    for _ in range(3 * len(dealt) * players):
        if not sitting.table.playing:
            break
        take_a_step(sitting, rng, trios)
        played = [
            card for entry in sitting.entries if isinstance(entry.fact, Played) for card in entry.fact.cards
        ]
        assert sorted(played + [card for player in sitting.play.players for card in player.hand]) == dealt
    result = sitting.table.current.result
    assert len(result.winners) == 1
    assert result.winners[0] not in sitting.table.current.left
    *_, (_, replayed) = history.replay(GAME, sitting.table.id, sitting.entries)
    assert replayed.match == sitting.table.match
    sitting.crash(seconds=1)


def take_a_step(sitting, rng, trios):
    """A legal play, a wild one, a timeout or a departure."""
    mover, lead, chance = sitting.play.mover, sitting.play.lead, rng.random()
    if chance < 0.2:
        before = sitting.table
        try:
            sitting.send(rng.choice(NAMES), PlayCards(tuple(rng.sample([*mover.hand, *DECK[:2]], 2))))
        except Refusal:
            assert sitting.table is before
            sitting.wait(60)
    elif chance < 0.23 and len(sitting.table.seats) > 1:
        sitting.send(rng.choice(sitting.table.seats).id, commands.Leave())
    else:
        legal = list(plays(values_of(mover.hand), lead and lead.combination, trios)) + ([()] if lead else [])
        chosen = rng.choice(legal)
        sitting.send(mover.seat, PlayCards(cards_for(chosen, mover.hand)) if chosen else Pass())
