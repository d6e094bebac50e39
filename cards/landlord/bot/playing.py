"""Chooses a move: the one of the policy's favourites that does best in imagined games.

Work is counted, not timed, so that a busy machine plays as well as an idle one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cards.doudizhu_kit.combinations import Values
from cards.doudizhu_kit.plays import cards_for, values_of
from cards.doudizhu_kit.trials import Trials
from cards.landlord.bot import features, guessing, networks, wild
from cards.landlord.bot.catalogue import CARDS, MADE, PASS, VALUES, number_of, open_moves
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Floats, Ints, pack
from cards.landlord.bot.planning import outlook
from cards.landlord.sight import Sight
from cards.landlord.wilds import Laid
from gamehall.search import FEWEST_WORLDS

CANDIDATES = 5
UNTHINKABLE = 18.0  # how far below the favourite's a move's score may be and still be tried
DEALS = 48  # guesses at the unseen cards, on each of which every candidate is tried
DEPTH = 21  # moves after which the critic judges a game that is not over
TRUST = 0.003  # the chance of winning that a point of the policy's score stands for


class Moves(NamedTuple):
    """The mover's legal moves."""

    numbers: Ints
    left: Ints
    """The hand after each, with its wild cards assigned."""
    laid: list[Laid | None]
    """Only with wild cards, where a move's number does not say which cards make it."""


def choose(sight: Sight, seed: int, budget: float = 1) -> Values:
    """The values to play; none for a pass."""
    trials = weigh(sight, seed, budget)
    laid = trials.candidates[trials.best]
    return values_of(laid.cards) if laid else ()


def weigh(
    sight: Sight, seed: int, budget: float = 1, also: Sequence[Laid | None] = ()
) -> Trials[Laid | None]:
    """The moves that are worth trying, and those in ``also``. None is a pass."""
    rng, count = np.random.default_rng(seed), round(budget * DEALS)
    game = guessing.position(sight, rng)
    moves, asked = _moves(sight, game, also)
    scores = _scores(game, moves)
    order = np.argsort(-scores, kind="stable")[:CANDIDATES].tolist()
    order = list(
        dict.fromkeys([*(each for each in order if scores[each] > scores.max() - UNTHINKABLE), *asked])
    )
    given = dict(zip(asked, also, strict=True))
    candidates = [given[each] if each in given else _laid(sight, moves, each) for each in order]
    if count < FEWEST_WORLDS or len(order) == 1:
        return Trials(candidates)
    deals = guessing.likely_deals(sight, game, count, rng)
    chances = _try_each(moves.numbers[order], moves.left[order], deals, round(DEPTH * budget**0.5))
    wins = 1 - chances if sight.position else chances
    return Trials(
        candidates, wins.T.tolist(), int((TRUST / budget * scores[order] + wins.mean(axis=0)).argmax())
    )


def _moves(sight: Sight, game: Games, also: Sequence[Laid | None]) -> tuple[Moves, list[int]]:
    """The legal moves, and where those in ``also`` are among them."""
    if sight.wild is None:
        numbers = open_moves(game.hand, game.to_beat)[1]
        asked = [numbers.tolist().index(number_of(laid.shape if laid else ())) for laid in also]
        return Moves(numbers, game.hand - CARDS[numbers], []), asked
    plays = [*wild.plays(sight, sight.wild, game), *[None] * bool(sight.to_beat), *also]
    # A move that is asked for takes the place of one that differs only in its suits.
    plays = list({laid and (pack(values_of(laid.cards)), laid.combination): laid for laid in plays}.values())
    numbers = np.array([number_of(laid.shape) if laid else PASS for laid in plays])
    left = pack(sight.hand) - np.array([pack(values_of(laid.cards)) if laid else 0 for laid in plays])
    return Moves(numbers, wild.assigned(left, sight.wild), plays), [plays.index(laid) for laid in also]


def _laid(sight: Sight, moves: Moves, index: int) -> Laid | None:
    if moves.laid:
        return moves.laid[index]
    values, made = VALUES[moves.numbers[index]], MADE[moves.numbers[index]]
    return Laid(cards_for(values, sight.cards), values, made) if made else None


def _scores(game: Games, moves: Moves) -> Floats:
    """The policy's, unless there is no choice or a move goes out."""
    if len(moves.left) == 1 or not moves.left.all():
        return np.float32(2 * UNTHINKABLE) * (np.arange(len(moves.left)) == moves.left.argmin())
    owners = np.zeros_like(moves.numbers)
    seen = features.seen(game, moves.numbers, owners, outlook(game.hand, moves.left))
    return networks.policy(networks.trained(), *seen, owners).output


def _try_each(numbers: Ints, left: Ints, deals: Games, depth: int) -> Floats:
    """The landlord's chance, by deal and move."""
    _, distinct, copy_of = np.unique(deals.hands, axis=0, return_index=True, return_inverse=True)
    games = deals.rows(distinct.repeat(len(numbers))).after(np.tile(numbers, len(distinct)))
    games.hands[:, deals.position] = np.tile(left, len(distinct))
    return _landlord_chances(games, depth).reshape(-1, len(numbers))[copy_of]


def _landlord_chances(games: Games, depth: int) -> Floats:
    """Everybody follows the policy for so many moves, each seeing only their own hand."""
    chances, going = np.zeros(len(games.kitty), np.float32), np.arange(len(games.kitty))
    for step in range(depth + 1):
        if step:
            games = games.after(networks.favourite_moves(games))
        if (are_over := games.are_over).any():
            chances[going[are_over]] = games.position == 1
            going, games = going[~are_over], games.rows(~are_over)
        if not len(going):
            return chances
    chances[going] = networks.landlord_chances(games)
    return chances
