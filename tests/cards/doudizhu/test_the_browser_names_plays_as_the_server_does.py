"""static/doudizhu/combinations.js, held against the Python rules."""

from itertools import combinations_with_replacement
from random import Random

import pytest
from msgspec import to_builtins

from cards.doudizhu.cards import DECK
from cards.doudizhu_kit.combinations import beats, classify, combinations_in, plays
from tests.harness.card_page import rules_in_browser

VALUES = [card.value for card in DECK]
EVERY_PLAY = dict(combinations_in(VALUES, trios=True))
TABLES = list(dict.fromkeys(EVERY_PLAY.values()))


@pytest.fixture
def in_browser(server, open_page):
    return rules_in_browser(open_page(), server, "doudizhu")


def test_every_small_selection_every_play_and_their_near_misses_are_classified_alike(in_browser):
    rng = Random(1)
    small = [each for size in range(5) for each in combinations_with_replacement(range(3, 19), size)]
    runs = [
        [*range(low, high)] * width for low in range(3, 19) for high in range(low, 20) for width in (1, 2, 3)
    ]
    misses = [[*play[1:], rng.choice(VALUES)] for play in EVERY_PLAY]
    selections = [rng.sample(each, len(each)) for each in (*small, *EVERY_PLAY, *runs, *misses)]
    for trios in (False, True):
        named = in_browser(
            "(all, trios) => all.map((each) => rules.classify(cards(each), trios))", selections, trios
        )
        assert named == to_builtins([classify(each, trios) for each in selections])


def test_every_pair_of_plays_is_compared_alike(in_browser):
    verdicts = in_browser("(all) => all.map((play) => all.map((table) => rules.beats(play, table)))", TABLES)
    assert verdicts == [[beats(play, table) for table in TABLES] for play in TABLES]


def test_a_player_is_told_to_pass_only_when_no_play_is_legal(in_browser):
    rng = Random(2)
    hands = [rng.sample(VALUES, rng.randint(1, 20)) for _ in range(100)]
    expression = "(hands, all) => hands.map((hand) => all.map((table) => rules.canBeat(cards(hand), table)))"
    assert in_browser(expression, hands, TABLES) == [
        [any(plays(hand, table, trios=True)) for table in TABLES] for hand in hands
    ]
