"""Chooses a move: the one of the policy's favourites that does best in imagined games.

Work is counted, not timed, so that a busy machine plays as well as an idle one.
"""

import numpy as np

from cards.doudizhu_kit.combinations import Values
from cards.doudizhu_kit.trials import Trials
from cards.landlord.bot import guessing, networks
from cards.landlord.bot.catalogue import CARDS, NUMBERS, VALUES
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Flags, Ints
from cards.landlord.sight import Sight
from gamehall.search import FEWEST_WORLDS

CANDIDATES = 5
UNTHINKABLE = 18.0  # how far below the favourite's a move's score may be and still be tried
DEALS = 48  # guesses at the unseen cards, on each of which every candidate is tried
TRUST = 0.005  # the chance of winning that a point of the policy's score stands for


def choose(sight: Sight, seed: int, budget: float = 1) -> Values:
    """The values to play; none for a pass."""
    trials = weigh(sight, seed, budget)
    return trials.candidates[trials.best]


def weigh(sight: Sight, seed: int, budget: float = 1, also: Values | None = None) -> Trials[Values]:
    rng, count = np.random.default_rng(seed), round(budget * DEALS)
    games, told = guessing.replayed(sight, max(count, 1), rng)
    game = games.rows(np.arange(1))
    choices = networks.choices_in(game)
    if not len(choices.moves):
        return Trials([VALUES[int(choices.first_moves[0])]])
    scores = networks.scores_of(game, choices)
    scores[CARDS[choices.moves] == game.hand[0]] = scores.max() + 2 * UNTHINKABLE
    order = np.argsort(-scores, kind="stable")[:CANDIDATES]
    order = order[scores[order] > scores.max() - UNTHINKABLE]
    if also is not None and NUMBERS[also] not in choices.moves[order]:
        order = np.append(order, np.flatnonzero(choices.moves == NUMBERS[also]))
    candidates = [VALUES[move] for move in choices.moves[order]]
    if count < FEWEST_WORLDS or len(order) == 1:
        return Trials(candidates)
    wins = _try_each(choices.moves[order], guessing.guessed(games, told, rng)) != bool(sight.position)
    best = (TRUST * scores[order] + wins.mean(axis=0)).argmax()
    return Trials(candidates, wins.T.astype(float).tolist(), int(best))


def _try_each(moves: Ints, deals: Games) -> Flags:
    """By deal and move, whether the landlord wins."""
    _, distinct, copy_of = np.unique(deals.hands, axis=0, return_index=True, return_inverse=True)
    games = deals.rows(distinct.repeat(len(moves))).after(np.tile(moves, len(distinct)))
    return _landlord_wins(games).reshape(-1, len(moves))[copy_of]


def _landlord_wins(games: Games) -> Flags:
    """Everybody follows the policy to the end, each seeing only their own hand."""
    won, going = np.zeros(len(games.kitty), bool), np.arange(len(games.kitty))
    while True:
        won[going[games.are_over]] = games.position == 1
        going, games = going[~games.are_over], games.rows(~games.are_over)
        if not len(going):
            return won
        games = games.after(networks.favourite_moves(games))
