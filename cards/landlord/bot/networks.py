"""Three small networks.

The policy ranks a seat's moves, the guesser places its unseen cards, and the critic judges games with the
hands known.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cards.landlord.bot import features
from cards.landlord.bot.catalogue import CARDS, PASS, open_moves
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Floats, Ints, size
from cards.landlord.bot.planning import BURDEN, Outlook, outlook

Weights = Mapping[str, Floats]
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
# Leads that spoil a long hand's plan by more than this are 2 in 5 of all moves, and 1 favourite in 250.
MOST_WASTE, SHORT_HAND = 10, 8


@cache
def trained() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        return {name: matrix.astype(np.float32) for name, matrix in stored.items()}


class Layers(NamedTuple):
    """What each layer of a network gave."""

    first: Floats
    second: Floats
    output: Floats


def policy(weights: Weights, of_games: Floats, of_moves: Floats, owners: Ints) -> Layers:
    first = of_moves @ weights["policy_move"]
    first += (of_games @ weights["policy_game"]).take(owners, axis=0)
    return _layers(first, weights["policy_second"], weights["policy_output"][:, 0])


def critic(weights: Weights, of_games: Floats) -> Layers:
    return _layers(
        of_games @ weights["critic_game"], weights["critic_second"], weights["critic_output"][:, 0]
    )


def guesser(weights: Weights, of_games: Floats, of_ranks: Floats, owners: Ints) -> Layers:
    """Five outputs a rank: how the play changes the log odds that the next player has none to four of it."""
    first = of_ranks @ weights["guesser_rank"]
    first += (of_games @ weights["guesser_game"]).take(owners, axis=0)
    return _layers(first, weights["guesser_second"], weights["guesser_output"])


def _layers(first: Floats, to_second: Floats, to_output: Floats) -> Layers:
    second = np.maximum(first, 0, out=first) @ to_second
    return Layers(first, second, np.maximum(second, 0, out=second) @ to_output)


def as_chance(output: Floats) -> Floats:
    return (1 + np.tanh(output / 2)) / 2


def landlord_chances(games: Games) -> Floats:
    return as_chance(critic(trained(), features.laid_open(games)).output)


def starts_of(owners: Ints) -> Ints:
    """Where each game's moves begin."""
    return owners.searchsorted(np.arange(owners[-1] + 1))


def shares(scores: Floats, owners: Ints) -> Floats:
    """Scores as probabilities that add up to 1 in each game."""
    starts = starts_of(owners)
    odds: Floats = np.exp(scores - np.maximum.reduceat(scores, starts)[owners])
    odds /= np.add.reduceat(odds, starts)[owners]
    return odds


def best_of(scores: Floats, owners: Ints) -> Ints:
    """The index of each game's highest score."""
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts_of(owners))[owners])
    return best[starts_of(owners[best])]


class Choices(NamedTuple):
    """The legal moves of some games. Only games with more than one are worth the policy's time."""

    first_moves: Ints
    """By game."""
    open_games: Ints
    """The indices of the games that have a choice."""
    moves: Ints
    """Their moves."""
    owners: Ints
    """Each move's index in `open_games`."""


def choices_in(games: Games) -> Choices:
    owners, moves = open_moves(games.hand, games.to_beat)
    each = np.bincount(owners)
    open_games = np.flatnonzero(each > 1)
    renumbered = np.arange(len(open_games)).repeat(each[open_games])
    return Choices(moves[each.cumsum() - each], open_games, moves[each[owners] > 1], renumbered)


def scores_of(games: Games, choices: Choices) -> Floats:
    seen = features.seen(games.rows(choices.open_games), choices.moves, choices.owners)
    return policy(trained(), *seen, choices.owners).output


def favourite_moves(games: Games) -> Ints:
    """The policy's choice in each game, leaving out the leads that it all but never makes."""
    chosen, open_games, moves, owners = choices_in(games)
    if not len(moves):
        return chosen
    games = games.rows(open_games)
    left, before, after = outlook(games.hand, games.hand[owners] - CARDS[moves])
    waste = after.burden + BURDEN[moves] - before.burden[owners]
    is_choosy = (games.to_beat == PASS) & (size(games.hand) > SHORT_HAND)
    kept = np.flatnonzero((waste <= MOST_WASTE) | ~is_choosy[owners])
    moves, owners = moves[kept], owners[kept]
    seen = features.seen(games, moves, owners, Outlook(left[kept], before, after.rows(kept)))
    chosen[open_games] = moves[best_of(policy(trained(), *seen, owners).output, owners)]
    return chosen
