"""The bot at both levels: legal, blind to other hands, and no fool at the end."""

from random import Random

import numpy as np
import pytest

from benchmarks.landlord import measure
from cards.doudizhu.notation import write_move
from cards.doudizhu_kit.plays import move_for, values_of
from cards.landlord.bot import guessing, history, packing, playing, tells
from cards.landlord.bot.catalogue import number_of
from cards.landlord.bot.games import Games
from cards.landlord.game import GAME
from cards.landlord.moves import Bid, Call, Double, Show
from cards.landlord.sight import sight_of
from gamehall.cards import Pass
from gamehall.testing import Sitting
from tests.harness.landlord import NAMES, play_on, set_up, started


def chosen(sitting):
    (seat,) = GAME.to_move(sitting.table)
    return write_move(values_of(getattr(GAME.bot(sitting.table, seat, 1)(), "cards", ())))


def test_its_policy_alone_beats_the_easy_level_from_both_sides_under_rlcards_refereeing():
    policy, easy, seeds = measure.RIVALS["search"], measure.RIVALS["easy"], range(25)
    as_landlord = sum(measure.landlord_wins(seed, policy, easy) for seed in seeds)
    against_it = sum(measure.landlord_wins(seed, easy, policy) for seed in seeds)
    assert as_landlord > against_it + 4


def test_its_search_overrules_a_policy_that_would_throw_the_game(monkeypatch):
    scores = playing._scores
    monkeypatch.setattr(playing, "_scores", lambda *position: -0.1 * scores(*position))
    sight = sight_of(set_up("3KK", "A", "2", landlord=0).play, 0)
    assert write_move(playing.choose(sight, 0, budget=0)) != "KK"
    assert write_move(playing.choose(sight, 0)) == "KK"


def turns_of_a_game(seed):
    """Each mover's sight, and what the three really hold."""
    sitting = started(seed=seed)
    play_on(sitting, 3)
    while not (play := sitting.play).winning_side:
        sight = sight_of(play, play.turn)
        yield sight, np.roll([packing.pack(values_of(hand)) for hand in play.hands], -play.landlord)
        move = move_for(playing.choose(sight, 0, budget=0), play.hands[play.turn])
        sitting.send(play.seats[play.turn], move)


def test_its_short_cut_through_the_history_gives_what_the_networks_were_trained_on():
    game = told = None
    for sight, truth in turns_of_a_game(1):
        if game is None:
            game = Games.dealt(truth[None], np.array([packing.pack(sight.kitty)]))
            told = tells.nothing_told(game)
        else:
            move = np.array([number_of(sight.history[-1])])
            tells.tell(told, game, move)
            game = game.after(move)
        np.testing.assert_equal(history.position(sight, truth[None]), game)
        np.testing.assert_allclose(history.told(sight, game), told, rtol=1e-5)


def misplaced(guesses, truth):
    return abs(packing.counts(guesses).reshape(len(guesses), 3, -1) - packing.counts(truth)).mean()


def test_its_guesses_fit_all_that_it_has_seen_and_are_nearer_the_truth_than_chance():
    rng, by_guessing, by_chance = np.random.default_rng(0), 0, 0
    for sight, truth in (turn for seed in range(6) for turn in turns_of_a_game(seed)):
        guesses = guessing.likely_deals(sight, guessing.position(sight, rng), 8, rng).hands
        assert (guesses[:, sight.position] == truth[sight.position]).all()
        assert (guesses.sum(axis=1) == truth.sum()).all()
        assert (packing.size(guesses) == sight.counts).all()
        assert packing.holds(guesses[:, 0], packing.pack(sight.landlord_holds.elements())).all()
        by_guessing += misplaced(guesses, truth)
        by_chance += misplaced(guessing.possible_hands(sight, 8, rng), truth)
    assert by_guessing < 0.9 * by_chance


@pytest.mark.parametrize("seed", range(5))
def test_its_move_is_the_same_however_the_other_cards_lie(seed):
    rest = list("3334455667788899TTTJJJQQQKKAAA22BR")
    moves = set()
    for shuffle in range(3):
        Random(seed * 3 + shuffle).shuffle(rest)
        moves.add(chosen(set_up("456799K22", "".join(rest[:9]), "".join(rest[9:18]), landlord=0)))
    assert len(moves) == 1


def test_it_goes_out_when_it_can():
    sitting = set_up("3K", "A", "45", landlord=0)
    play_on(sitting, "3")
    assert (GAME.to_move(sitting.table), chosen(sitting)) == ((NAMES[1],), "A")


FORTRESS, RUBBISH, MIDDLING = "TTJJQQKKKAAA222BR", "334457788TTJJQQK9", "34455666778899A2"


def best(sitting, seat, budget=1):
    return GAME.bot_within(sitting.table, seat, 1, budget)()


@pytest.mark.parametrize("budget", [0, 1])
def test_it_bids_robs_doubles_and_shows_on_a_fortress_and_not_on_rubbish(budget):
    points = set_up(RUBBISH, FORTRESS, MIDDLING, kitty="359")
    assert best(points, "ana", budget) == Bid(0)
    play_on(points, 2)
    assert best(points, "bo", budget) == Bid(3)

    sitting = set_up(RUBBISH, FORTRESS, MIDDLING, kitty="359", bidding="rob", doubling=True, openHand=True)
    assert best(sitting, "ana", budget) == Call(False)
    play_on(sitting, True)
    assert best(sitting, "bo", budget) == Call(True)
    play_on(sitting, True, False, False)
    assert [best(sitting, seat, budget) for seat in NAMES] == [Double(False), Double(True), Double(False)]
    play_on(sitting, False, True, False)
    assert best(sitting, "bo", budget) == Show()


def test_it_never_raises_the_stake_for_somebody_who_has_left():
    sitting = set_up(FORTRESS, RUBBISH, MIDDLING, kitty="359", bidding="rob")
    sitting.leave("ana")
    assert best(sitting, "ana") == Call(False)


@pytest.mark.parametrize("budget", [0, 1])
def test_it_fills_a_straight_with_a_wild_card_and_bombs_with_one_to_stop_a_rival(budget):
    straight = set_up("3467Q", "55A2", "77K2", landlord=0, wild=True, wildValue=12)
    assert len(best(straight, "ana", budget).cards) == 5

    bomb = set_up("3R", "888Q5", "46", landlord=0, wild=True, wildValue=12)
    play_on(bomb, "R")
    assert values_of(best(bomb, "bo", budget).cards) == (8, 8, 8, 12)


@pytest.mark.parametrize("options", [{}, {"wild": True, "wildValue": 9}])
def test_a_review_is_told_what_a_thrown_game_cost(options):
    sitting = set_up("3A", "25", "46", landlord=0, **options)
    play_on(sitting, "A")
    choices = GAME.evaluate(sitting.table, "bo", 1, 2, Pass())()
    [passing] = [each for each in choices if each.move == Pass()]
    assert values_of(choices[0].move.cards) == (15,)
    assert choices[0].worth - passing.worth > 3 * passing.noise > 0


def test_an_easy_bot_keeps_to_its_plan_while_a_person_s_hint_is_the_policy_s():
    sitting = Sitting(GAME, "ana", botLevel="easy").begin(bots=2)
    agreed = []
    while (table := sitting.table).playing:
        [seat] = GAME.to_move(table)
        move = best(sitting, seat, budget=0 if seat == "ana" else 1)
        agreed.append((seat == "ana", move == GAME.quick_move(table, seat, sitting.rng)))
        sitting.send(seat, move)
    assert (False, False) not in agreed
    assert (True, False) in agreed
