"""Wild cards, for networks that know none: each is taken for the value that helps its hand's plan most."""

import numpy as np

from cards.doudizhu_kit.combinations import beats
from cards.doudizhu_kit.plays import values_of
from cards.landlord import wilds
from cards.landlord.bot.catalogue import MADE, VALUES, open_moves
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Ints, at_least, pack
from cards.landlord.bot.planning import plan
from cards.landlord.sight import Sight
from cards.landlord.wilds import Laid
from gamehall.cards import THREE

_ONE_CARD = np.array([pack([value]) for value in wilds.WILD_VALUES])
_UNFIT = 1000  # more than any hand's burden


def assigned(hands: Ints, wild: int | None) -> Ints:
    """The hands, with one wild card after another turned into a natural one."""
    if wild is None:
        return hands
    shift = 4 * (wild - THREE)
    counts = hands.ravel() >> shift & 15
    chosen = hands.ravel() - (counts << shift)
    # Outside a run, a wild card needs a natural one beside it, or else is itself.
    may_be_loose = at_least(chosen, 1) | 1 << shift
    for done in range(counts.max()):
        rows = np.flatnonzero(counts > done)
        tries = chosen[rows, None] + _ONE_CARD
        plans = plan(tries.ravel())
        is_stray = at_least(plans.loose, 1).reshape(tries.shape) & ~may_be_loose[rows, None] != 0
        burden = plans.burden.reshape(tries.shape) + _UNFIT * (is_stray + 2 * (at_least(tries, 5) != 0))
        chosen[rows] += _ONE_CARD[burden.argmin(axis=1)]
    return chosen.reshape(hands.shape)


def plays(sight: Sight, wild: int, game: Games) -> list[Laid]:
    """The legal plays, with every choice of extra cards that the mover's assigned hand in ``game`` has."""
    holding = wilds.holding_of(sight.cards, wild)
    shapes = [(VALUES[move], MADE[move]) for move in open_moves(game.hand, game.to_beat)[1]]
    others = (wilds.lay(holding, shape, made.kind, made.rank) for shape, made in shapes if made)
    found = [*wilds.plays(sight.cards, wild), *filter(None, others)]
    distinct = {(pack(values_of(laid.cards)), laid.combination): laid for laid in found}
    return [laid for laid in distinct.values() if not sight.to_beat or beats(laid.combination, sight.to_beat)]
