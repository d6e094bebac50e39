"""A match of Guandan: turns, levels, tribute and its options."""

from random import Random

import pytest

from cards.guandan.combinations import Reading, Type
from cards.guandan.game import GAME
from gamehall import Refusal
from gamehall.cards import ACE, TWO, Give, holds
from tests.harness.guandan import SEATS, Guandan, cards

ANA_AND_CY_WIN = {3: ("ana", "cy"), 2: ("ana", "ben", "cy"), 1: ("ana", "ben", "di")}
BEN_AND_DI_WIN = ("ben", "di")


def refusal(action, *arguments, **more):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **more)
    return raised.value.code


def levels(table):
    return table.view().levels["ana"], table.view().levels["ben"]


def play_deals(table, *finishes):
    for order in finishes:
        table.finish(*order).wait(3)
    return table


def test_a_play_must_be_held_fit_its_reading_and_beat_the_table():
    table = Guandan("4S 4C 5S 5C 2H 2H 9S", "3S 3C 3D 4D 4H 4H 5D 5H", "9C", "9D")
    assert refusal(table.move, "") == "must_lead"
    assert refusal(table.move, "9S 9S") == "cards_not_held"
    assert refusal(table.move, "4S 5S") == "invalid_combination"
    assert refusal(table.move, "4S 4C", reading=("pair", 5)) == "invalid_combination"
    assert refusal(table.give, "ana", "9S") == "wrong_state"
    table.move("4S 4C 5S 5C 2H 2H", reading=("tube", 5))
    assert table.view().last_play.reading == Reading(Type.TUBE, 5)
    assert [card.value for card in table.view().last_play.cards] == [TWO, TWO, 4, 4, 5, 5]
    assert refusal(table.move, "3S 3C 4D 4H 5D 5H") == refusal(table.move, "3S 3C 3D 4D 4H 4H") == "too_low"


def test_with_no_reading_the_strongest_that_beats_the_table_is_taken():
    table = Guandan("3S 3C 4S 4C 5S 5C 9S", "6S 6C 7S 7C 2H 2H 9C", "9D", "9H")
    table.move("3S 3C 4S 4C 5S 5C", "6S 6C 7S 7C 2H 2H")
    assert table.view().last_play.reading == Reading(Type.TUBE, 8)


def test_one_who_passed_may_play_later_and_a_partner_inherits_the_lead():
    table = Guandan("3S AS", "4S KS 5S", "6S 7S", "8S 9S").move("3S", "", "6S", "", "", "KS", "", "", "AS")
    assert (table.view().out, table.view().passed) == (["ana"], ["cy", "di"])
    table.move("", "")
    assert table.view().last_play.seat == "ana"
    table.move("")
    assert (table.movers, table.view().last_play) == (("cy",), None)
    table.move("7S")
    assert table.view().sheet == ({"ana": 3, "ben": -3, "cy": 3, "di": -3},)
    assert (levels(table), table.movers) == ((5, TWO), ())


@pytest.mark.parametrize(("gain", "order"), ANA_AND_CY_WIN.items())
def test_the_next_deal_is_at_the_winners_new_level(gain, order):
    table = play_deals(Guandan(), order)
    assert (table.view().level, levels(table)) == (2 + gain, (2 + gain, TWO))
    assert table.view().counts == dict.fromkeys(SEATS, 27)


def test_a_is_passed_only_at_one_s_own_a_with_no_partner_last():
    table = play_deals(
        Guandan(level=13), ANA_AND_CY_WIN[3], ANA_AND_CY_WIN[1], BEN_AND_DI_WIN, ANA_AND_CY_WIN[3]
    )
    assert table.table.playing
    assert levels(table) == (ACE, ACE)
    play_deals(table, ANA_AND_CY_WIN[2])
    assert table.table.current.result.winners == ("ana", "cy")
    assert (
        play_deals(Guandan(level=ACE, deals=4), BEN_AND_DI_WIN).table.current.result.winners == BEN_AND_DI_WIN
    )


@pytest.mark.parametrize(
    ("level", "finishes", "winners"),
    [
        (TWO, [BEN_AND_DI_WIN, ANA_AND_CY_WIN[2]], BEN_AND_DI_WIN),
        (TWO, [BEN_AND_DI_WIN, ANA_AND_CY_WIN[3]], ("ana", "cy")),
        (13, [BEN_AND_DI_WIN, ANA_AND_CY_WIN[1]], ("ana", "cy")),
    ],
)
def test_a_short_match_goes_to_the_higher_side_or_else_to_the_last_winners(level, finishes, winners):
    result = play_deals(Guandan(deals=2, level=level), *finishes).table.current.result
    assert result.winners == winners
    assert all(each.rank == (1 if each.seat in winners else 3) for each in result.standings)


def test_three_failures_at_a_send_a_side_back_to_two_where_that_is_the_rule():
    finishes = [ANA_AND_CY_WIN[3], ANA_AND_CY_WIN[1], ANA_AND_CY_WIN[1]]
    table = play_deals(Guandan(level=11, backToTwo=True), *finishes)
    assert (levels(table), table.view().failures["ana"]) == ((ACE, 11), 2)
    assert levels(play_deals(table, ("ben", "ana", "cy"))) == (TWO, 12)
    assert levels(play_deals(Guandan(level=11), *finishes, ("ben", "ana", "cy"))) == (ACE, 12)


def test_the_last_pays_their_highest_natural_card_gets_a_small_one_and_leads():
    table = Guandan().finish(*ANA_AND_CY_WIN[2]).redeal("2S 4S 10S JS", "5S", "6S", "4H AS AC KS")
    assert (table.view().phase, table.movers) == ("tribute", ("di",))
    assert set(GAME.legal(table.table, "di")) == {Give(cards("AS")), Give(cards("AC"))}
    assert refusal(table.give, "di", "4H") == refusal(table.give, "di", "KS") == "illegal_move"
    assert refusal(table.move, "AS") == "wrong_state"
    table.give("di", "AC")
    assert (table.view().phase, table.movers) == ("return", ("ana",))
    assert set(GAME.legal(table.table, "ana")) == {Give(cards("2S")), Give(cards("10S"))}
    assert refusal(table.give, "ana", "2S 10S") == "invalid_combination"
    table.give("ana", "10S")
    assert (table.view("ana").hand, table.view("di").hand) == (cards("2S JS AC 4S"), cards("10S KS AS 4H"))
    assert (table.view().phase, table.movers) == ("playing", ("di",))
    for seed in range(5):
        imagined = GAME.redeal(table.play, "ben", Random(seed)).deal.hands
        assert holds(imagined[0], cards("AC"))
        assert holds(imagined[3], cards("10S"))
        assert not {*imagined[3]} & {*cards("4S 4C 4D B R")}


def test_a_receiver_with_no_small_card_returns_their_lowest_even_to_a_partner():
    table = Guandan().finish(*ANA_AND_CY_WIN[1]).redeal("QS KS", "5S", "AS", "6S")
    table.give("cy", "AS")
    assert GAME.legal(table.table, "ana") == [Give(cards("QS"))]


@pytest.mark.parametrize(
    ("bens", "dis", "receivers", "leader"),
    [("R", "B", ["cy", "ana"], "ben"), ("AS", "5S", ["ana", "cy"], "di"), ("AS", "AC", ["ana", "cy"], "di")],
)
def test_after_a_double_win_the_higher_tribute_goes_to_the_first_out(bens, dis, receivers, leader):
    table = Guandan().finish("cy", "ana").redeal("3S", f"{bens} 4S", "3C", f"{dis} 4C")
    assert table.movers == ("ben", "di")
    table.give("di", dis)
    assert [each.to for each in table.view().tributes] == [None, None]
    table.give("ben", bens)
    assert [each.to for each in table.view().tributes] == receivers
    table.give("cy", "3C")
    table.give("ana", "3S")
    assert (table.movers, set(table.view().counts.values())) == ((leader,), {1, 2})


def test_payers_who_hold_both_big_jokers_refuse_and_the_first_out_leads():
    table = Guandan().finish("cy", "ana").redeal("3S", "R", "3C", "R")
    assert (table.view().is_refused, table.view().phase, table.movers) == (True, "playing", ("cy",))
    assert Guandan().finish(*ANA_AND_CY_WIN[2]).redeal("3S", "R", "3C", "R").view().phase == "tribute"


def test_with_no_tribute_the_first_out_leads():
    table = play_deals(Guandan(tribute=False), ("di", "ben"))
    assert (table.view().tributes, table.movers) == ([], ("di",))


def test_a_random_level_card_leaves_the_sides_climbing():
    table, drawn = Guandan(randomLevel=True), set()
    for _ in range(6):
        drawn.add(play_deals(table, ANA_AND_CY_WIN[1]).view().level)
    assert levels(table) == (8, TWO)
    assert drawn - set(range(3, 9))


def test_duplicate_tables_get_the_same_deals_however_they_play():
    def deals(luck, *finishes):
        table, seen = Guandan(deal_seed="secret", seed=luck, deals=3, level=ACE, randomLevel=True), []
        for order in finishes:
            seen.append(table.play.deal)
            play_deals(table, order)
        return seen, table.table.current.result.winners

    here, winners = deals(1, ANA_AND_CY_WIN[3], ANA_AND_CY_WIN[3], BEN_AND_DI_WIN)
    assert deals(2, BEN_AND_DI_WIN, ANA_AND_CY_WIN[1], BEN_AND_DI_WIN) == (here, BEN_AND_DI_WIN)
    assert winners == ("ana", "cy")
    assert {(deal.level, deal.tribute) for deal in here} == {(ACE, None)}


@pytest.mark.parametrize(
    "hands",
    [
        ["3S 3S", "3S", "4S", "5S"],
        ["3S", "4S", "5S"],
        ["3S", "", "4S", "5S"],
        [" ".join(f"{face}{suit}" for face in "3456789" for suit in "SHDC"), "AS", "AC", "AD"],
    ],
)
def test_a_set_up_deal_is_four_hands_of_up_to_27_from_two_decks(hands):
    assert refusal(Guandan, *hands) == "invalid_message"
