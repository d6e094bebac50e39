"""RLCard's engine is an independent reading of the same rules."""

from collections import Counter
from itertools import groupby
from random import Random

from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.doudizhu.utils import CARD_TYPE

from cards.doudizhu.notation import SPELLINGS, write, write_move
from cards.doudizhu_kit.combinations import Kind, beats
from cards.doudizhu_kit.plays import values_of
from cards.landlord.combinations import classify, combinations_in
from cards.landlord.game import GAME
from cards.landlord.state import DECK
from tests.harness.landlord import NAMES, set_up

THEIR_TABLE = {letters: (types[0][0], int(types[0][1])) for letters, types in CARD_TYPE[0].items()}
THEIR_KINDS = [
    *("solo", "pair", "trio", "trio_solo", "trio_pair", "solo_chain", "pair_chain", "bomb", "rocket"),
    *("trio_chain", "trio_solo_chain", "trio_pair_chain", "four_two_solo", "four_two_pair"),
]


def values(letters):
    return tuple(SPELLINGS[letter] for letter in letters)


def test_the_deck_holds_the_same_27471_plays():
    ours = list(combinations_in(values_of(DECK)))

    assert sorted(write(play) for play, _ in ours) == sorted(THEIR_TABLE)
    assert len(ours) == 27_471
    kinds = Counter(made.kind for _, made in ours)
    assert [kinds[Kind(number)] for number in range(10, 15)] == [45, 21_822, 2_939, 1_326, 858]
    assert all(classify(play) == made for play, made in ours)


def test_every_play_has_the_same_type_and_beats_the_same_plays():
    readings = {(classify(values(letters)), *theirs) for letters, theirs in THEIR_TABLE.items()}

    for made, kind, rank in readings:
        assert THEIR_KINDS[made.kind - 1] == kind.rstrip("_0123456789")
        for table, table_kind, table_rank in readings:
            trumps = kind in ("bomb", "rocket") and table_kind != "rocket"
            assert beats(made, table) == (rank > table_rank if kind == table_kind else trumps)


def test_cards_that_nearly_make_a_play_are_judged_alike():
    rng, deck, verdicts = Random(14), Counter(values_of(DECK)), Counter()
    for _, plays in groupby(sorted(THEIR_TABLE, key=THEIR_TABLE.get), key=THEIR_TABLE.get):
        for letters in rng.choices(list(plays), k=30):
            changed = rng.sample(values(letters), len(letters) - rng.randint(0, 1))
            changed += rng.sample(list((deck - Counter(changed)).elements()), rng.randint(0, 2))
            is_play = write(changed) in THEIR_TABLE
            assert (classify(changed) is not None) == is_play, write(changed)
            verdicts[is_play] += 1

    assert min(verdicts[True], verdicts[False]) > 1000


def test_whole_games_offer_the_same_moves_and_end_alike():
    for seed in range(60):
        rng, theirs = Random(seed), DoudizhuGame()
        theirs.np_random.seed(seed)
        state, mover = theirs.init_game()
        sitting = set_up(*(player.initial_hand for player in theirs.players), landlord=0)
        while not theirs.is_over():
            assert GAME.to_move(sitting.table) == (NAMES[mover],)
            legal = list(GAME.legal(sitting.table, NAMES[mover]))
            spelt = [write_move(values_of(getattr(move, "cards", ()))) for move in legal]
            assert sorted(spelt) == sorted(state["actions"])
            [choice] = rng.choices(range(len(legal)), [len(letters) ** 2 for letters in spelt])
            sitting.send(NAMES[mover], legal[choice])
            state, mover = theirs.step(spelt[choice])

        assert sitting.table.current.result.winners == (NAMES[1:] if theirs.winner_id else NAMES[:1])
