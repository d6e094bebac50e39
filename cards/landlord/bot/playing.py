"""Chooses a move: the one of the policy's favourites that does best in imagined games.

Work is counted, not timed, so that a busy machine plays as well as an idle one.
"""

import numpy as np

from cards.doudizhu.combinations import Values
from cards.landlord.bot import guessing, networks
from cards.landlord.bot.catalogue import CARDS, VALUES
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Flags, Ints
from cards.landlord.sight import Sight

CANDIDATES = 5
UNTHINKABLE = 18.0  # how far below the favourite's a move's score may be and still be tried
DEALS = 48  # guesses at the unseen cards, on each of which every candidate is tried
TRUST = 0.005  # the chance of winning that a point of the policy's score stands for


def choose(sight: Sight, seed: int, searches: bool = True) -> Values:
    """The values to play; none for a pass."""
    rng = np.random.default_rng(seed)
    games, told = guessing.replayed(sight, DEALS, rng)
    game = games.rows(np.arange(1))
    choices = networks.choices_in(game)
    if not len(choices.moves):
        return VALUES[int(choices.first_moves[0])]
    if game.hand[0] in CARDS[choices.moves]:
        return sight.hand
    scores = networks.scores_of(game, choices)
    order = np.argsort(-scores, kind="stable")[:CANDIDATES]
    order = order[scores[order] > scores.max() - UNTHINKABLE]
    moves, worth = choices.moves[order], TRUST * scores[order]
    if searches and len(moves) > 1:
        chances = _try_each(moves, guessing.guessed(games, told, rng)) / DEALS
        worth += 1 - chances if sight.position else chances
    return VALUES[int(moves[worth.argmax()])]


def _try_each(moves: Ints, deals: Games) -> Ints:
    """In how many of the deals the landlord wins after each move."""
    _, distinct, copies = np.unique(deals.hands, axis=0, return_index=True, return_counts=True)
    games = deals.rows(distinct.repeat(len(moves))).after(np.tile(moves, len(distinct)))
    wins: Ints = copies @ _landlord_wins(games).reshape(-1, len(moves))
    return wins


def _landlord_wins(games: Games) -> Flags:
    """Everybody follows the policy to the end, each seeing only their own hand."""
    won, going = np.zeros(len(games.kitty), bool), np.arange(len(games.kitty))
    while len(going):
        mover, games = games.position, games.after(networks.favourite_moves(games))
        won[going[games.are_over]] = mover == 0
        going, games = going[~games.are_over], games.rows(~games.are_over)
    return won
