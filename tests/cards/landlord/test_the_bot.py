"""The bot at both levels: legal, blind to other hands, and no fool at the end."""

from random import Random

import numpy as np
import pytest

from benchmarks.landlord import measure
from cards.doudizhu.notation import write_move
from cards.doudizhu_kit.plays import move_for, values_of
from cards.landlord.bot import bidding, guessing, networks, packing, playing
from cards.landlord.game import GAME
from cards.landlord.sight import sight_of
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
    scores_of, sight = networks.scores_of, sight_of(set_up("3KK", "A", "2", landlord=0).play)
    contrary = lambda games, choices: scores_of(games, choices) * (-0.1 if len(games.kitty) == 1 else 1)  # noqa: E731
    monkeypatch.setattr(networks, "scores_of", contrary)
    assert write_move(playing.choose(sight, 0, budget=0)) != "KK"
    assert write_move(playing.choose(sight, 0)) == "KK"


def turns_of_a_game(seed):
    """Each mover's sight, and what the three really hold."""
    sitting = started(seed=seed)
    play_on(sitting, 3)
    while not (play := sitting.play).winning_side:
        sight = sight_of(play)
        yield sight, np.roll([packing.pack(values_of(hand)) for hand in play.hands], -play.landlord)
        move = move_for(playing.choose(sight, 0, budget=0), play.hands[play.turn])
        sitting.send(play.seats[play.turn], move)


def misplaced(guesses, truth):
    return abs(packing.counts(guesses).reshape(len(guesses), 3, -1) - packing.counts(truth)).mean()


def test_its_guesses_fit_all_that_it_has_seen_and_are_nearer_the_truth_than_chance():
    rng, by_guessing, by_chance = np.random.default_rng(0), 0, 0
    for sight, truth in (turn for seed in range(6) for turn in turns_of_a_game(seed)):
        games, told = guessing.replayed(sight, 8, rng)
        guesses = guessing.guessed(games, told, rng).hands
        assert (guesses[:, sight.position] == truth[sight.position]).all()
        assert (guesses.sum(axis=1) == truth.sum()).all()
        assert (packing.size(guesses) == sight.counts).all()
        assert packing.holds(guesses[:, 0], packing.pack(sight.kitty_left.elements())).all()
        by_guessing += misplaced(guesses, truth)
        by_chance += misplaced(games.hands, truth)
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


def test_it_bids_on_a_fortress_and_not_on_rubbish():
    assert bidding.bid(measure.read("TTJJQQKKKAAA222BR"), (2,), 0) == 3
    assert bidding.bid(measure.read("334457788TTJJQQK9"), (), 0) == 0
