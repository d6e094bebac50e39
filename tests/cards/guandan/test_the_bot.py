"""The Guandan bot, at both levels, as a partner."""

from random import Random

import pytest

from cards.guandan.bot.plan import split
from cards.guandan.bot.tactics import size_of
from cards.guandan.cards import DECK
from cards.guandan.combinations import PlayAs
from cards.guandan.game import GAME
from gamehall.cards import Give, Pass
from tests.harness.guandan import Guandan, cards, dense_hand

both_levels = pytest.mark.parametrize("budget", [0, 0.2])
LONG = "3D 4D 6D 6H 8D 8H 9D JD JH QD QH KH"
OTHER_LONG = "3H 4H 6D 6H 8D 8H 9H JD JH QD QH KH"


def choice(table, budget):
    return GAME.bot_within(table.table, table.movers[0], 1, budget)()


def test_a_plan_holds_every_card_once():
    rng = Random(1)
    for number in range(400):
        level, hand = dense_hand(rng, rng.randint(1, 27))
        hand = rng.sample(DECK, 27) if number % 2 else hand
        plan = split(hand, level).plan
        assert sum(size_of(group, each) for group, heights in enumerate(plan) for each in heights) == len(
            hand
        )


@pytest.mark.parametrize(
    ("hand", "sizes"),
    [
        ("3S 4S 4C 5D 5C 6S 6C 7S 7D 8C", [5, 5]),
        ("3S 4S 6S 7S 2H 9C 9D", [2, 5]),
        ("5S 5C 5D 5H 6S 6C 7S 7C 8D 8C 9S 9D", [2, 4, 6]),
        ("B B R R 9S 9C 9D 2H", [4, 4]),
    ],
)
def test_a_hand_is_split_into_few_plays_and_keeps_its_bombs(hand, sizes):
    plan = split(cards(hand), 15).plan
    assert sorted(size_of(group, each) for group, heights in enumerate(plan) for each in heights) == sizes


@both_levels
def test_it_leaves_its_partner_s_high_play_alone_unless_it_can_go_out(budget):
    table = Guandan("AS 3S 5S", LONG, "R 7S 7C 7D 7H 4C", OTHER_LONG).move("AS", "")
    assert choice(table, budget) == Pass()
    assert choice(Guandan("AS 3S 5S", LONG, "R", OTHER_LONG).move("AS", ""), 0).cards == cards("R")


@pytest.mark.parametrize(("partners", "fed"), [("KS", "3S"), ("KS KC", "4S 4C")])
def test_it_feeds_a_partner_who_is_nearly_out(partners, fed):
    table = Guandan("3S 4S 4C 7S 8C 9S 10C JS QC QS", LONG, partners, OTHER_LONG)
    assert choice(table, 0).cards == cards(fed)
    assert len(choice(table, 0.2).cards) <= len(cards(partners))


@both_levels
def test_it_saves_a_bomb_until_a_rival_is_nearly_out(budget):
    hand = "7S 7C 7D 7H 3S 3C 4S 5C 5S 9S 10C 10S JC QS QC KS"
    early = Guandan(f"AS {LONG} 2S 2C 5D 5H 10D 10H", hand, OTHER_LONG, "2D 3S 3C 4C 5C 9C 9S JS KC KD").move(
        "AS"
    )
    assert choice(early, budget) == Pass()
    late = Guandan("AS 4C", "7S 7C 7D 7H 3S 3C", OTHER_LONG, LONG).move("AS")
    assert choice(late, budget).reading.type == "bomb"


def test_it_returns_a_card_that_its_hand_does_not_need():
    table = Guandan().finish("ana", "ben", "cy").redeal("2S 2C 2D 2H 5S 6S 7S 8S 9S 7C", "KS", "KC", "AS KD")
    table.give("di", "AS")
    assert choice(table, 1) == Give(cards("7C"))


def test_a_review_weighs_any_valid_move_against_the_best():
    table = Guandan("R R 3S", "4S", "5S 6S", "7S")
    played = PlayAs(cards("3S"))
    choices = GAME.evaluate(table.table, "ana", 1, 0.3, also=played)()
    weighed = next(each for each in choices if each.move == played)
    assert choices[0].move.cards != played.cards
    assert choices[0].worth - weighed.worth > 3 * weighed.noise > 0
