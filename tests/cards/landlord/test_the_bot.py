"""The bot at both levels: legal, blind to other hands, and no fool at the end."""

from random import Random

import pytest

from benchmarks.landlord import measure
from cards.doudizhu.notation import write_move
from cards.doudizhu.rules import values_of
from cards.landlord.bot import bidding
from cards.landlord.game import GAME
from tests.harness.landlord import NAMES, play_on, set_up


def chosen(sitting):
    (seat,) = GAME.to_move(sitting.table)
    return write_move(values_of(getattr(GAME.bot(sitting.table, seat, 1)(), "cards", ())))


def test_it_beats_the_easy_level_from_both_sides_under_rlcards_refereeing():
    easy, seeds = measure.RIVALS["easy"], range(25)
    as_landlord = sum(measure.landlord_wins(seed, measure.strong, easy) for seed in seeds)
    against_it = sum(measure.landlord_wins(seed, easy, measure.strong) for seed in seeds)
    assert as_landlord > against_it + 4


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
