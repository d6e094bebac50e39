"""What OpenSpiel cannot confirm: refusals, house rules, seating, and matches of several deals."""

from random import Random

import pytest
from msgspec.structs import replace

from cards.hearts.game import GAME as HEARTS
from cards.ohhell.game import GAME as OH_HELL
from cards.spades.game import GAME as SPADES
from gamehall import Refusal
from gamehall.cards import DECK, Give, PlayCards, parse
from gamehall.cards.tricks import Bid, BlindNil
from gamehall.testing import Sitting
from rooms.rules.commands import Assign, Start

NAMES = ("ana", "ben", "cho", "dev")
A_SUIT_EACH = [[card for card in DECK if card.suit == suit] for suit in (2, 1, 3, 0)]
"""Clubs for Ana, diamonds for Ben, spades for Cho and hearts for Dev."""


def set_up(game, *hands, **options):
    """Ana bids and leads first. Nobody has been given a team, so she plays with Cho."""
    deal = [parse(hand) if isinstance(hand, str) else hand for hand in hands]
    sitting = Sitting(game, *NAMES[: len(hands)], deal=deal, **options)
    sitting.send("ana", Start())
    return sitting


def mover(sitting):
    while sitting.table.playing and not sitting.game.to_move(sitting.table):
        sitting.wait(1)
    return sitting.game.to_move(sitting.table)[0]


def play(sitting, names):
    for card in parse(names):
        sitting.send(mover(sitting), PlayCards((card,)))


def bid(sitting, *bids):
    for tricks in bids:
        sitting.send(mover(sitting), Bid(tricks))


def finish_deal(sitting):
    while not sitting.play.is_scored:
        seat = mover(sitting)
        sitting.send(seat, sitting.game.legal(sitting.table, seat)[0])
    sitting.wait(2)
    return list(sitting.play.sheet[-1].values())


def refusal(sitting, move):
    with pytest.raises(Refusal) as caught:
        sitting.send(mover(sitting), PlayCards(parse(move)) if isinstance(move, str) else move)
    return caught.value.message


def test_hearts_names_the_rule_that_a_card_breaks():
    sitting = set_up(HEARTS, "2♣ 3♦ 4♥", "A♣ 5♦ 5♥", "Q♠ 6♦ 6♥", "3♣ 7♦ 7♥", passing=False)
    assert refusal(sitting, "A♣") == "you do not hold those cards"
    assert refusal(sitting, "2♣ 3♦") == "play exactly one card"
    assert refusal(sitting, Give(parse("2♣ 3♦ 4♥"))) == "it is time to play a card"
    assert refusal(sitting, "3♦") == "the first lead must be 2♣"
    play(sitting, "2♣")
    assert refusal(sitting, "5♦") == "you must follow suit"
    play(sitting, "A♣")
    assert "first trick" in refusal(sitting, "Q♠")
    play(sitting, "6♦ 3♣")
    assert refusal(sitting, "5♥") == "hearts cannot be led until they are broken"


def test_gifts_arrive_when_all_have_given_and_go_round_in_four_deals():
    sitting = set_up(HEARTS, *A_SUIT_EACH, deals=5)
    assert refusal(sitting, Give(parse("2♣ 2♣ 3♣"))) == "you do not hold those cards"
    assert refusal(sitting, Give(parse("2♣ 3♣"))) == "give exactly 3 of your cards"
    sitting.send("ana", Give(parse("4♣ 2♣ 3♣")))
    assert (sitting.view("ben").gift.received, len(sitting.view("ben").hand)) == ((), 13)
    for seat in NAMES[1:]:
        sitting.send(seat, Give(sitting.view(seat).hand[:3]))
    assert (mover(sitting), sitting.view("ben").gift.received) == ("ben", parse("2♣ 3♣ 4♣"))

    receivers = []
    for _ in range(4):
        finish_deal(sitting)
        receivers.append((gift := sitting.view("ana").gift) and (gift.direction, gift.to))
    assert receivers == [("right", "dev"), ("across", "cho"), None, ("left", "ben")]


@pytest.mark.parametrize(("has_jack", "points"), [(False, 0), (True, -10)])
def test_shooting_the_moon_ends_a_match_in_which_the_lowest_wins(has_jack, points):
    sitting = set_up(HEARTS, *A_SUIT_EACH, passing=False, target=26, jackOfDiamonds=has_jack)
    finish_deal(sitting)
    standings = sitting.table.current.result.standings
    assert [(each.score, each.rank, each.won) for each in standings] == [
        (points, 1, True),
        *3 * [(26, 2, False)],
    ]
    assert standings[0].stats == {"tricks": 13, "queens": 1, "moons": 1}


@pytest.mark.parametrize(
    ("bids", "options", "scores"),
    [
        ((1, 1, 11, 2), {}, [121, -30]),
        ((0, 0, 13, 1), {}, [230, 90]),
        ((1, 1, 1, 1), {}, [-69, -20]),
        ((1, 1, 1, 1), {"bagPenalty": False}, [31, -20]),
        ((5, 1, 0, 1), {}, [-42, -20]),
        ((5, 1, 0, 1), {"nilTricksCount": False}, [-150, -20]),
    ],
)
def test_spades_scores_when_cho_takes_every_trick(bids, options, scores):
    sitting = set_up(SPADES, *A_SUIT_EACH, **options)
    bid(sitting, *bids)
    assert finish_deal(sitting) == 2 * scores


@pytest.mark.parametrize(("is_duplicate", "score", "shown"), [(False, 112 - 100, 20), (True, 112, 0)])
def test_bags_carry_over_from_deal_to_deal_except_in_a_duplicate_round(is_duplicate, score, shown):
    sitting = set_up(SPADES, *A_SUIT_EACH)
    play = replace(sitting.play, stats={"ana": {"bags": 18}}, is_duplicate=is_duplicate)
    sitting.table = replace(sitting.table, match=replace(sitting.table.current, play=play))
    bid(sitting, 1, 1, 10, 1)
    assert finish_deal(sitting)[0] == score
    assert (sitting.play.stats["ana"]["bags"], sitting.view().stats["ana"]["bags"]) == (20, shown)


@pytest.mark.parametrize(
    ("ours", "theirs", "is_over"), [(499, -199, False), (500, 510, True), (510, 510, False), (0, -200, True)]
)
def test_spades_ends_at_the_target_or_the_floor_and_a_tie_plays_on(ours, theirs, is_over):
    sheet = (dict(zip(NAMES, 2 * [ours, theirs], strict=True)),)
    assert SPADES.has_reached_end(replace(set_up(SPADES, *A_SUIT_EACH).play, sheet=sheet)) is is_over


def test_spades_names_the_rule_that_a_move_breaks():
    sitting = set_up(SPADES, "A♠ 3♦", "2♠ 4♦", "3♠ 5♦", "4♠ 6♦")
    assert refusal(sitting, "3♦") == "the bidding is not over"
    assert refusal(sitting, Bid(-1)) == refusal(sitting, Bid(3)) == "bid from 0 to 2"
    bid(sitting, 2, 1)
    assert refusal(sitting, Bid(1)) == "you and your partner may bid at most 2 together"
    bid(sitting, 0, 1)
    assert refusal(sitting, "A♠") == "spades cannot be led until one has been played"


def test_a_blind_nil_is_bid_before_the_cards_are_seen_and_counts_double():
    sitting = set_up(SPADES, *A_SUIT_EACH, blindNil=True)
    assert sitting.view("ana").hand == ()
    for seat in NAMES:
        sitting.send(seat, BlindNil(seat == "ana"))
    assert (len(sitting.view("ana").hand), mover(sitting)) == (13, "ben")
    bid(sitting, 1, 13, 1)
    assert finish_deal(sitting) == 2 * [330, -20]


@pytest.mark.parametrize(
    ("teams", "order"),
    [
        ({}, "ana ben cho dev"),
        ({"ana": 2, "ben": 2}, "ana cho ben dev"),
        ({"ben": 1, "cho": 1}, "ana ben dev cho"),
    ],
)
def test_partners_sit_opposite(teams, order):
    sitting = Sitting(SPADES, *NAMES)
    for seat, team in teams.items():
        sitting.send("ana", Assign(seat, team))
    sitting.send("ana", Start())
    sides = sitting.view().sides
    assert list(sitting.view().counts) == order.split()
    assert [sides[seat] for seat in order.split()] in (list("1212"), list("2121"))
    assert all(sides[seat] == str(team) for seat, team in teams.items())


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({}, [3, 2, 1, 2, 3]),
        ({"deals": 8}, [3, 2, 1, 2, 3, 2, 1, 2]),
        ({"order": "upDown"}, [1, 2, 3, 2, 1]),
        ({"order": "down", "deals": 4}, [3, 2, 1, 3]),
        ({"maxCards": 1, "deals": 2}, [1, 1]),
    ],
)
def test_oh_hell_s_hands_zigzag_as_the_deal_passes_left(options, sizes):
    sitting, dealt, dealers = Sitting(OH_HELL, *NAMES, **{"maxCards": 3} | options).begin(), [], []
    while sitting.table.playing:
        dealt.append(len(sitting.view("ana").hand))
        dealers.append(NAMES.index(sitting.view().dealer))
        finish_deal(sitting)
    assert dealt == sizes
    assert dealers == [(dealers[0] + number) % 4 for number in range(len(sizes))]


def test_oh_hell_s_longest_match_has_more_deals_than_the_option_allows_and_survives_a_crash():
    sitting = Sitting(OH_HELL, *NAMES[:3], maxCards=17).begin()
    sitting.crash(5)
    assert (sitting.view().deals, len(sitting.view("ana").hand)) == (33, 17)


def test_oh_hell_hooks_the_dealer_and_scores_an_exact_bid():
    hands, trump = ("A♠", "2♥", "3♠"), parse("9♥")[0]
    hooked = set_up(OH_HELL, *hands, trump=trump)
    bid(hooked, 1, 0)
    assert "the dealer may not bid 0" in refusal(hooked, Bid(0))
    bid(hooked, 1)
    assert finish_deal(hooked) == [0, 1, 0]

    free = set_up(OH_HELL, *hands, trump=trump, hook=False, missScoresTricks=False)
    bid(free, 1, 0, 0)
    assert finish_deal(free) == [0, 0, 10]


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (HEARTS, {"deals": 31}, "deals must be from 0 to 30"),
        (HEARTS, {"botLevel": "hard"}, "botLevel must be one of"),
        (HEARTS, {"deal": A_SUIT_EACH[:3]}, "one hand for each player"),
        (HEARTS, {"deal": [*A_SUIT_EACH[:3], A_SUIT_EACH[0]]}, "same card twice"),
        (HEARTS, {"deal": [*A_SUIT_EACH[:3], A_SUIT_EACH[3][1:]]}, "of one size"),
        (SPADES, {"deal": 4 * [[{"suit": 4, "value": 16}]]}, "not in the deck"),
        (OH_HELL, {"order": "sideways"}, "order must be one of"),
        (OH_HELL, {"deal": A_SUIT_EACH, "trump": DECK[0]}, "no hand holds"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(game, options, cause):
    with pytest.raises(Refusal, match=cause):
        Sitting(game, "ana", **options)


def test_redealing_honours_what_a_seat_knows():
    sitting = set_up(HEARTS, "2♣ 3♣ 4♣ 5♣ 6♣", "3♦ 4♦ 5♦ 6♦ 7♦", "3♠ 4♠ 5♠ 6♠ 7♠", "3♥ 4♥ 5♥ 6♥ 7♥")
    for seat in NAMES:
        sitting.send(seat, Give(sitting.view(seat).hand[2:]))
    play(sitting, "2♣ 4♣ 3♠ 5♠")

    imagined = [HEARTS.redeal(sitting.play, "ana", Random(seed)).deal.hands for seed in range(30)]
    assert len(set(imagined)) == 30
    for ana, ben, cho, dev in imagined:
        assert ana == sitting.view("ana").hand
        assert set(parse("5♣ 6♣")) < set(ben)
        assert [card for card in cho + dev if card.suit == 2] == []


def choices(sitting, **how):
    return sitting.game.evaluate(sitting.table, mover(sitting), 1, **how)()


def test_the_search_sees_what_a_card_costs():
    sitting = set_up(HEARTS, "2♠ 3♦", "Q♠ 4♦", "5♠ 5♦", "A♠ 3♠", passing=False)
    play(sitting, "2♠ Q♠ 5♠")
    best, worse = choices(sitting)
    assert (best.move, worse.move) == (PlayCards(parse("3♠")), PlayCards(parse("A♠")))
    assert best.worth - worse.worth > 10 > 3 * worse.noise


def test_neighbouring_cards_need_no_search_unless_a_rule_tells_them_apart():
    sitting = set_up(
        HEARTS, "3♦ 4♦ 5♦", "9♦ 10♦ J♦", "3♠ 4♠ 5♠", "6♠ 7♠ 8♠", passing=False, jackOfDiamonds=True
    )
    assert [(each.worth, each.noise) for each in choices(sitting)] == 3 * [(0, 0)]
    play(sitting, "3♦")
    worths = {each.move.cards[0].value: (each.worth, each.noise) for each in choices(sitting)}
    assert worths[9] == worths[10] != worths[11]


@pytest.mark.parametrize("budget", [0, 0.02, 0.2])
def test_a_bare_queen_is_given_away_at_any_budget_and_any_gift_can_be_weighed(budget):
    hand = parse("Q♠ 2♣ 5♣ 9♣ K♣ 3♦ 6♦ 8♦ Q♦ 2♥ 4♥ 7♥ J♥")
    rest = [card for card in DECK if card not in hand]
    poor = Give(parse("2♣ 3♦ 2♥"))
    weighed = choices(set_up(HEARTS, hand, rest[::3], rest[1::3], rest[2::3]), budget=budget, also=poor)
    assert poor in [each.move for each in weighed[1:]]
    assert hand[0] in weighed[0].move.cards
