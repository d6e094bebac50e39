"""Deals the cards that a seat has not seen, as they are likely to lie after the play so far."""

from math import comb

import numpy as np

from cards.doudizhu_kit.combinations import Values
from cards.landlord.bot import features, history, networks
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Floats, Ints, counts, pack, size
from cards.landlord.bot.wild import assigned
from cards.landlord.sight import Sight
from cards.landlord.state import DECK

COPIES = np.arange(5)
"""How many of one rank a hand may hold."""
# Binomial coefficients. The columns outnumber the rows, so that taking a negative number reads a zero.
_WAYS = np.array(
    [[comb(cards, taken) for taken in range(2 * len(DECK))] for cards in range(len(DECK))], float
)


def shared_out(values: Values, sizes: list[int], count: int, rng: np.random.Generator) -> Ints:
    """Rows of random hands of these sizes."""
    cards = rng.permuted(np.tile(np.array([pack([value]) for value in values], np.int64), (count, 1)), axis=1)
    return np.column_stack([part.sum(axis=1) for part in np.split(cards, np.cumsum(sizes), axis=1)[:-1]])


def possible_hands(sight: Sight, count: int, rng: np.random.Generator) -> Ints:
    """Rows of what the three might hold. A set-up deal leaves some cards out, and these differ by row."""
    known = [tuple(sight.landlord_holds.elements()), (), ()]
    known[sight.position] = sight.hand
    stock = sight.unseen - sight.landlord_holds if sight.position else sight.unseen
    sizes = [held - len(cards) for held, cards in zip(sight.counts, known, strict=True)]
    return shared_out(tuple(sorted(stock.elements())), sizes, count, rng) + np.array([*map(pack, known)])


def position(sight: Sight, rng: np.random.Generator) -> Games:
    """The game as it stands, in one row, with the unseen cards dealt at random."""
    hands = possible_hands(sight, 1, rng)
    hands[:, sight.position] = assigned(hands[:, sight.position], sight.wild)
    return history.position(sight, hands)


def likely_deals(sight: Sight, game: Games, count: int, rng: np.random.Generator) -> Games:
    """The game many times over, with the unseen cards as they may well lie, and wild cards assigned."""
    copies = np.zeros(count, np.int64)
    games = game.rows(copies)._replace(hands=possible_hands(sight, count, rng))
    if not (sight.position and sight.open_hand):
        games = guessed(games, history.told(sight, game)[copies], rng)
    return games._replace(hands=assigned(games.hands, sight.wild))


def by_chance(games: Games, rank: int, dealt: Ints) -> Floats:
    """The log odds of the next player's `COPIES` of a rank, had the play told nothing.

    The two other hands have been `dealt` their cards of the higher ranks, and the landlord keeps the kitty.
    """
    others, from_here_down = games.order[1:], (1 << 4 * rank + 4) - 1
    sure = (games.kitty_left[:, None] & from_here_down) * (np.array(others) == 0)
    stock = (games.hands[:, others].sum(axis=1) & from_here_down) - sure.sum(axis=1)
    room = size(games.hands[:, others[0]]) - size(dealt[:, 0] + sure[:, 0])
    copies, taken = stock >> 4 * rank, COPIES - (sure[:, :1] >> 4 * rank)
    ways = _WAYS[copies[:, None], taken] * _WAYS[(size(stock) - copies)[:, None], room[:, None] - taken]
    return np.log(ways, out=np.full(ways.shape, -np.inf), where=ways > 0).astype(np.float32)


def guessed(games: Games, told: Floats, rng: np.random.Generator) -> Games:
    """The same games, with the other two hands dealt afresh from the highest rank down."""
    others, hands = games.order[1:], games.hands.copy()
    heard, unseen = features.heard(games, told), hands[:, others].sum(axis=1)
    dealt = np.zeros_like(hands[:, others])
    for rank in np.flatnonzero(counts(unseen).any(axis=0))[::-1].tolist():
        of_ranks = features.dealing(games, told, rank, dealt)
        odds = networks.guesser(networks.trained(), heard, of_ranks, np.arange(len(hands))).output
        held = (odds + by_chance(games, rank, dealt) + rng.gumbel(size=odds.shape)).argmax(axis=1)
        dealt += np.column_stack([held, (unseen >> 4 * rank & 15) - held]) << 4 * rank
    hands[:, others] = dealt
    return games._replace(hands=hands)
