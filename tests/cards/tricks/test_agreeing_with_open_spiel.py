"""Seeded random deals in our rules and in OpenSpiel's: the mover, every legal set and every score."""

import pytest

from cards.hearts.game import GAME as HEARTS
from cards.ohhell.game import GAME as OH_HELL
from cards.spades.game import GAME as SPADES
from gamehall.cards import Give, PlayCards
from gamehall.testing import Sitting
from tests.harness.open_spiel import Mirror

NAMES = ("ana", "ben", "cy", "di", "ed", "flo", "gus")
SPADE = 3


def compare_deal(sitting):
    game, number = sitting.game, sitting.play.number
    mirror, is_broken = Mirror(game, sitting.play), False
    while not mirror.state.is_terminal():
        while not game.to_move(sitting.table):
            sitting.wait(1)
        seat = game.to_move(sitting.table)[0]
        assert seat == mirror.mover
        legal = game.legal(sitting.table, seat)
        move, expected = sitting.rng.choice(legal), mirror.legal()
        if isinstance(move, Give):
            assert len(legal) == 286
            legal = [PlayCards((card,)) for gift in legal for card in gift.cards]
        elif game is SPADES and isinstance(move, PlayCards):
            if is_broken and not sitting.view().trick:  # OpenSpiel never lets spades be broken
                expected = {PlayCards((card,)) for card in sitting.view(seat).hand}
            is_broken |= move.cards[0].suit == SPADE
        assert set(legal) == expected
        sitting.send(seat, move)
        mirror.follow(move)
    assert sitting.play.sheet[number - 1] == mirror.points()
    sitting.wait(2)


@pytest.mark.parametrize("options", [{}, {"jackOfDiamonds": True, "queenBreaksHearts": False}])
def test_hearts(options):
    sitting = Sitting(HEARTS, *NAMES[:4], deals=30, **options).begin()
    while sitting.table.playing:
        compare_deal(sitting)


def test_spades():
    """Its deals are single ones, which carry no bags."""
    for seed in range(40):
        compare_deal(Sitting(SPADES, *NAMES[:4], seed=seed, deals=1).begin())


@pytest.mark.parametrize("players", range(3, 8))
def test_oh_hell(players):
    sitting = Sitting(OH_HELL, *NAMES[:players], least=players, seed=players).begin()
    while sitting.table.playing:
        compare_deal(sitting)
    assert len(sitting.play.sheet) == {6: 15, 7: 13}.get(players, 19)
