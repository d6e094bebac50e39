"""Robbing, doubling, open hands, matches of several deals and duplicate deals."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.landlord.game import GAME
from cards.landlord.moves import Bid, Call, Double, Show
from cards.landlord.rules import PAUSE_MS
from gamehall import Refusal, wire
from gamehall.testing import Sitting, check_game
from tests.harness.landlord import NAMES, play_on, set_up, set_up_options, started

HANDS = ("34", "56", "78")
HOUSES = [
    {"bidding": bidding, "doubling": doubling, "openHand": open_hand, "wild": wild}
    for bidding, doubling, open_hand, wild in product(("points", "rob"), *[(False, True)] * 3)
]


def scores(sitting):
    return [each.score for each in sitting.table.current.result.standings]


@pytest.mark.parametrize(
    ("answers", "landlord", "bid"),
    [
        ("ynn", "ana", 1),
        ("nny", "cy", 1),
        ("nyn", "bo", 1),
        ("nyyn", "cy", 2),
        ("nyyy", "bo", 4),
        ("yynn", "bo", 2),
        ("ynyy", "ana", 4),
        ("yyyn", "cy", 4),
        ("yyyy", "ana", 8),
    ],
)
def test_the_last_to_say_yes_is_the_landlord_and_each_robbery_doubles_the_bid(answers, landlord, bid):
    sitting = set_up(*HANDS, kitty="9TJ", bidding="rob")
    play_on(sitting, *(answer == "y" for answer in answers))
    view = sitting.view()
    assert (view.phase, view.landlord, view.bid, max(view.bids.values())) == ("playing", landlord, bid, bid)
    assert GAME.to_move(sitting.table) == (landlord,)


def test_timeouts_say_no_until_the_first_bidder_must_be_the_landlord():
    sitting = set_up(*HANDS, kitty="9TJ", bidding="rob", doubling=True, turnSeconds=10)
    sitting.wait(90)
    assert (sitting.view().phase, sitting.view().landlord, sitting.view().bid) == ("doubling", "ana", 1)
    play_on(sitting, True)
    sitting.wait(10)
    assert sitting.view().doubles == {"ana": True, "bo": False, "cy": False}


@pytest.mark.parametrize(
    ("options", "move", "cause"),
    [
        ({"kitty": "9TJ"}, Call(True), "bid 1, 2 or 3"),
        ({"kitty": "9TJ", "bidding": "rob"}, Bid(1), "calls and robs"),
        ({"landlord": 0}, Double(True), "no doubling"),
        ({"landlord": 0}, Show(), "does not play with open hands"),
        ({"landlord": 0, "doubling": True, "openHand": True}, Show(), "whether you double"),
    ],
)
def test_a_move_of_other_rules_or_another_time_is_told_why_not(options, move, cause):
    with pytest.raises(Refusal, match=cause):
        set_up(*HANDS, **options).send("ana", move)


def test_a_wild_value_needs_wild_cards_and_a_set_up_deal():
    for options in ({"wild": True}, set_up_options(*HANDS, landlord=0)):
        with pytest.raises(Refusal, match="wildValue goes only with"):
            started(wildValue=5, **options)


def test_nobody_sees_a_double_until_all_are_in_and_each_peasant_settles_apart():
    sitting = set_up("34", "56", "78", landlord=0, doubling=True)
    assert GAME.to_move(sitting.table) == NAMES
    sitting.send("cy", Double(True))
    sitting.send("ana", Double(True))
    assert [sitting.view(seat).doubles for seat in (*NAMES, None)] == [{"ana": True}, {}, {"cy": True}, {}]
    assert not any("yes" in event for event in wire.events(GAME, sitting.entries))

    play_on(sitting, False, "3", "5", "7", "pass", "pass", "8")
    assert sitting.view().settlement.doubled == ("ana", "cy")
    assert (sitting.view().stake, scores(sitting)) == (2, [-12, 4, 8])


def test_an_open_hand_doubles_the_stake_keeps_the_turn_and_stays_open():
    sitting = set_up("34", "56", "78", landlord=0, openHand=True)
    assert Show() in GAME.legal(sitting.table, "ana")
    sitting.send("ana", Show())
    assert (GAME.to_move(sitting.table), sitting.view().stake) == (("ana",), 2)
    with pytest.raises(Refusal, match="once"):
        sitting.send("ana", Show())
    play_on(sitting, "3")
    assert sitting.view().open_hands == sitting.view("bo").open_hands == {"ana": sitting.view("ana").hand}
    assert Show() not in GAME.legal(sitting.table, "bo")


def play_out(sitting):
    while sitting.table.playing:
        if movers := GAME.to_move(sitting.table):
            sitting.send(movers[0], sitting.rng.choice(GAME.legal(sitting.table, movers[0])))
        else:
            sitting.wait(PAUSE_MS / 1000)


def test_a_match_of_several_deals_pauses_between_them_and_goes_to_the_highest_total():
    sitting = set_up("3", "5", "7", landlord=0, deals=2)
    play_on(sitting, "3")
    view = sitting.view()
    assert (view.phase, GAME.to_move(sitting.table)) == ("paused", ())
    assert view.sheet == ({"ana": 4, "bo": -2, "cy": -2},)
    sitting.crash(60)
    for name in NAMES:
        sitting.connect(name)
    sitting.wait(0)
    assert (sitting.view().deal_number, len(sitting.view("bo").hand)) == (2, 17)
    assert (GAME.to_move(sitting.table), sitting.view().settlement) == (("bo",), view.settlement)

    play_out(sitting)
    standings = sitting.table.current.result.standings
    assert scores(sitting) == [sum(row[seat] for row in sitting.view().sheet) for seat in NAMES]
    assert [each.won for each in standings] == [score == max(scores(sitting)) for score in scores(sitting)]
    assert [each.side for each in standings] == [None] * 3


@settings(max_examples=25, derandomize=True)
@given(st.sampled_from(HOUSES), st.integers())
def test_any_deal_s_points_cancel_out_and_follow_from_what_the_table_was_told(house, seed):
    sitting = started(seed=seed, **house)
    play_out(sitting)
    events = wire.events(GAME, sitting.entries)
    [chosen] = [each for each in events if each["kind"] == "landlord"]
    doubled = {each["seat"] for each in events if each["kind"] == "double" and each["yes"]}
    doublings = sum(each["kind"] == "show" or each.get("cardType") in (8, 9) for each in events)
    stake = chosen["points"] * 2 ** (doublings + sitting.view().spring)

    points = events[-1]["points"]
    assert (sum(points.values()), list(points.values())) == (0, scores(sitting))
    for peasant in set(NAMES) - {chosen["seat"]}:
        assert abs(points[peasant]) == stake * 2 ** len(doubled & {peasant, chosen["seat"]})


def duplicate(seed, **options):
    sitting = Sitting(GAME, *NAMES, seed=seed, **options)
    sitting.table = replace(sitting.table, settings=replace(sitting.table.settings, deal_seed="secret"))
    return sitting.begin()


def test_duplicate_tables_get_the_same_deals_however_the_earlier_ones_went():
    passed_out, played = duplicate(1, deals=2, wild=True), duplicate(2, deals=2, wild=True)
    assert passed_out.play.hands == played.play.hands
    play_on(passed_out, 0, 0, 0)
    assert passed_out.view().sheet == (dict.fromkeys(NAMES, 0),)
    play_on(played, 3)
    while movers := GAME.to_move(played.table):
        played.send(movers[0], GAME.legal(played.table, movers[0])[0])

    for sitting in (passed_out, played):
        sitting.wait(PAUSE_MS / 1000)
        play_on(sitting, 3)
    one, other = ((each.play.hands, each.play.landlord, each.play.wild) for each in (passed_out, played))
    assert one == other


def test_a_duplicate_deal_that_all_pass_ends_its_match_with_no_winner():
    sitting = duplicate(1, bidding="rob")
    play_on(sitting, False, False, False)
    assert (scores(sitting), sitting.table.current.result.winners) == ([0, 0, 0], ())


@pytest.mark.parametrize("number", range(len(HOUSES)))
def test_every_set_of_house_rules_ends_replays_and_keeps_its_secrets(number):
    check_game(GAME, games=1, seed=number, deals=1 + (number % 5 == 0), **HOUSES[number])
