"""What the coach says of a move, and that it knows no more than the seat did."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cards.landlord.moves import Bid
from gamehall import Reason
from gamehall.cards import Pass, PlayCards, parse
from gamehall.coaching import Grade, advice, judge, judging
from gamehall.coaching.advising import is_forced, reason_for
from gamehall.coaching.wording import Wording
from gamehall.testing import Sitting
from gamehall.wire import write_kind
from matches.coach.decisions import decisions_of
from rooms import catalog
from rooms.rules import history
from rooms.rules.commands import Delegate

GAMES = ["landlord", "doudizhu", "guandan", "hearts", "spades", "ohhell", "HOBULHO"]
NAMES = ("Ana", "Ben", "Cho", "Dev")


def seated(game_id, *hands, seed=0, **options):
    game = catalog.game_for(game_id)
    names = NAMES[: len(hands) or game.quick_size]
    set_up = {"deal": [parse(hand) for hand in hands]} if hands else {}
    return Sitting(game, *names, seed=seed, most=len(names), deals=1, **set_up, **options).begin()


def at_random(sitting, most, seed=0):
    """Yields each seat and move just before it is made."""
    rng = Random(seed)
    for _ in range(most):
        while sitting.table.playing and not sitting.game.to_move(sitting.table):
            sitting.wait(1)
        if not sitting.table.playing:
            return
        seat = rng.choice(sitting.game.to_move(sitting.table))
        move = rng.choice(list(sitting.game.legal(sitting.table, seat)))
        yield seat, move
        sitting.send(seat, move)


def wording(sitting):
    return Wording(catalog.offer_for(sitting.game.id), {name: name for name in NAMES})


def told(sitting, seat, move):
    verdict = judge(sitting.game, sitting.table, seat, move, seed=0)
    best = write_kind(sitting.game.moves, verdict.best)
    return verdict.grade, wording(sitting).verdict(verdict.grade, best, verdict.loss, verdict.reason)


def hinted(sitting, seat):
    return wording(sitting).hint(advice(sitting.game, sitting.table, seat, 0)().reason)


def play(sitting, *moves):
    for names in moves:
        sitting.send(sitting.game.to_move(sitting.table)[0], PlayCards(parse(names)) if names else Pass())
    return sitting


def decisions(sitting, seat):
    steps = list(history.replay(sitting.game, sitting.table.id, sitting.entries))
    return [each.move for each in decisions_of(sitting.game, steps, seat)]


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=3, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10_000))
def test_nothing_that_the_coach_says_depends_on_cards_that_the_seat_could_not_see(game_id, seed):
    sitting, rng = seated(game_id, seed=seed), Random(seed)
    game, judged_at = sitting.game, rng.randrange(16)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(judging, "FIRST_LOOK", 0.2)
        patch.setattr(judging, "SECOND_LOOK", 0.2)
        for number, (seat, move) in enumerate(at_random(sitting, 40, seed)):
            table = sitting.table
            twin = replace(table, match=replace(table.current, play=game.redeal(sitting.play, seat, rng)))
            for other in (None, rng.choice(list(game.legal(table, seat)))):
                reason = reason_for(game, table, seat, move, other)
                assert reason == reason_for(game, twin, seat, move, other)
                assert reason is None or len(wording(sitting).hint(reason)) > 10
            if number == judged_at:
                assert judge(game, table, seat, move, seed) == judge(game, twin, seat, move, seed)
                assert advice(game, table, seat, seed, 0.2)() == advice(game, twin, seat, seed, 0.2)()


@pytest.mark.parametrize(
    ("game_id", "options"),
    [(game_id, {}) for game_id in GAMES]
    + [("landlord", {"bidding": "rob", "doubling": True, "openHand": True, "wild": True})],
)
def test_every_move_that_was_a_choice_is_found_again_in_the_journal(game_id, options):
    sitting = seated(game_id, **options)
    made = [each for each in at_random(sitting, 60) if not is_forced(sitting.game, sitting.table, each[0])]
    for seat in NAMES:
        own = [move for mover, move in made if mover == seat]
        found = decisions(sitting, seat)
        assert [getattr(move, "cards", move) for move in found] == [
            getattr(move, "cards", move) for move in own
        ]


def test_a_move_keeps_its_own_suit_and_those_of_the_clock_and_the_bot_are_left_out():
    sitting = play(seated("doudizhu", "3♥ 3♠ 5♥ 7♥ 9♥", "4♥ 6♥ 8♥ 10♥"), "3♠", "4♥")
    sitting.wait(61)
    play(sitting, "6♥")
    sitting.send("Ana", Delegate(True))
    sitting.send("Ana", PlayCards(parse("7♥")), auto=True)
    assert decisions(sitting, "Ana") == [PlayCards(parse("3♠"))]


def test_letting_a_last_card_go_out_is_a_blunder_and_the_reason_names_it():
    sitting = seated("doudizhu", "3♥ K♥ K♠", "4♥")
    grade, text = told(sitting, "Ana", PlayCards(parse("3♥")))
    assert grade is Grade.BLUNDER
    assert text.startswith("K♥ K♠ would have added about 9")
    assert text.endswith("% to the chance of winning: Ben has only 1 card left, too few to answer in kind.")
    assert told(sitting, "Ana", PlayCards(parse("K♥ K♠")))[0] is Grade.BEST
    assert hinted(sitting, "Ana") == "Ben has only 1 card left, too few to answer in kind."


def test_taking_the_queen_with_a_low_spade_in_hand_is_a_blunder():
    hands = ("2♣ K♠ 3♦", "3♣ A♠ 3♠", "A♣ 4♠ 5♦", "4♣ Q♠ 6♦")
    sitting = play(seated("hearts", *hands, passing=False), "2♣", "3♣", "A♣", "4♣")
    sitting.wait(1)
    play(sitting, "4♠", "Q♠", "K♠")
    grade, text = told(sitting, "Ben", PlayCards(parse("A♠")))
    assert grade is Grade.BLUNDER
    assert text.endswith("points: A♠ takes the trick, and 13 points with it.")


def test_a_peasant_is_told_whose_play_it_is_also_in_a_match_with_no_sides():
    game, hands = catalog.game_for("landlord"), [parse(each) for each in ("3♥ 4♥", "K♥ 5♥", "A♥ 6♥ 7♥")]
    sitting = play(Sitting(game, *NAMES[:3], deal=hands, landlord=0, deals=2).begin(), "3♥", "K♥")
    assert reason_for(game, sitting.table, "Cho", Pass(), None) == Reason("partner_leads", {"seat": "Ben"})


def test_a_play_is_called_higher_only_when_it_is():
    def code(sitting, seat, *plays):
        found = reason_for(sitting.game, sitting.table, seat, *(PlayCards(parse(each)) for each in plays))
        return found and found.code

    hands = ("3♥ 4♥ 5♥ 5♠ 5♦ 9♥ 9♠ 9♦ K♥", "6♥ 7♥ 8♥ 10♥ J♥", "6♠ 7♠ 8♠ 10♠ J♠")
    climbing = seated("landlord", *hands, landlord=0)
    assert code(climbing, "Ana", "9♥ 9♠ 9♦", "5♥ 5♠ 5♦") == "harder"
    assert code(climbing, "Ana", "5♥ 5♠ 5♦ K♥", "9♥ 9♠ 9♦ 4♥") is None
    hands = ("2♣ 3♣ 4♣", "K♠ K♦ 3♦", "5♣ 6♣ 7♣", "8♣ 9♣ 10♣")
    tricks = play(seated("hearts", *hands, passing=False), "2♣")
    assert code(tricks, "Ben", "K♠", "3♦") == "sheds_high"
    assert code(tricks, "Ben", "K♠", "K♦") is None


def test_a_game_with_only_a_bot_of_its_own_marks_nothing():
    sitting = seated("HOBULHO")
    verdicts = [told(sitting, seat, move) for seat, move in at_random(sitting, 12)]
    assert {grade for grade, _ in verdicts} == {Grade.BEST, Grade.GOOD}
    assert any("as “" in text for _, text in verdicts)
    assert all(text.startswith("The bot would have") for _, text in verdicts)


@pytest.mark.parametrize("game_id", ["landlord", "guandan", "hearts"])
def test_a_lesson_has_a_tip_for_each_turn_and_the_learner_wins(game_id):
    offer = catalog.offer_for(game_id)
    *turns, end = offer.lesson.rehearse(offer.game)
    assert len(turns) == len(offer.lesson.tips)
    assert "0" in offer.game.outcome(end, 0).winners


def test_a_bid_is_judged_against_the_hands_as_long_as_they_are_and_is_not_called_a_chance():
    lesson = catalog.offer_for("landlord").lesson
    sitting = Sitting(catalog.game_for("landlord"), *NAMES[:3], **lesson.options).begin()
    assert told(sitting, "Ana", Bid(3))[0] is Grade.BEST
    assert told(sitting, "Ana", Bid(0))[1].startswith(
        "A bid of 3 was better: the best cards in the hand are 2♠"
    )
