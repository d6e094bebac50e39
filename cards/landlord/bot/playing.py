"""Chooses a move: the policy's favourite, unless imagined endgames show a better one.

Work is counted, not timed, so that a busy machine plays as well as an idle one.
"""

import numpy as np

from cards.doudizhu.combinations import Values
from cards.landlord.bot import guessing, networks
from cards.landlord.bot.catalogue import CARDS, VALUES
from cards.landlord.bot.games import Games
from cards.landlord.bot.packing import Floats, Ints
from cards.landlord.sight import Sight

ENDGAME = 30  # cards in all three hands
CANDIDATES = 5
UNTHINKABLE = 9.0  # how far below the favourite's a move's score may be and still be tried
GUESSES = 240  # deals of the unseen cards that are weighed
DEALS = (16, 32, 48)  # drawn from those, stage by stage, while some move may yet prove better
HORIZON = 9  # turns played out before the critic judges
TRUST = 0.004  # the chance of winning that a point of the policy's score stands for


def choose(sight: Sight, seed: int, searches: bool = True) -> Values:
    """The values to play; none for a pass."""
    rng, course = np.random.default_rng(seed), guessing.public_course(sight)
    game = guessing.with_hands(course[-1], guessing.possible_hands(sight, 1, rng))
    choices = networks.choices_in(game)
    if not len(choices.moves):
        return VALUES[int(choices.first_moves[0])]
    if game.hand[0] in CARDS[choices.moves]:
        return sight.hand
    scores = networks.scores_of(game, choices)
    order = np.argsort(-scores, kind="stable")[:CANDIDATES]
    order = order[scores[order] > scores.max() - UNTHINKABLE]
    moves = choices.moves[order]
    if searches and len(moves) > 1 and (sum(sight.counts) <= ENDGAME or min(sight.counts) <= 4):
        return VALUES[_search(sight, course, moves, TRUST * scores[order], rng)]
    return VALUES[int(moves[0])]


def _search(sight: Sight, course: list[Games], moves: Ints, priors: Floats, rng: np.random.Generator) -> int:
    """Tries every move on the same deals, and drops those that fall clearly behind."""
    hands = guessing.possible_hands(sight, GUESSES, rng)
    hands, copies = np.unique(hands, axis=0, return_counts=True)
    odds = guessing.likelihoods(sight, course, hands).astype(float) * copies
    drawn = rng.choice(len(hands), sum(DEALS), p=odds / odds.sum())
    worth = np.empty((0, len(moves)))
    for stage in np.split(drawn, np.cumsum(DEALS)[:-1]):
        distinct, again = np.unique(stage, return_inverse=True)
        games = guessing.with_hands(course[-1], hands[distinct].repeat(len(moves), axis=0))
        chances = _play_out(games.after(np.tile(moves, len(distinct)))).reshape(-1, len(moves))[again]
        worth = np.vstack([worth, (1 - chances if sight.position else chances) + priors])
        behind = worth[:, [worth.mean(axis=0).argmax()]] - worth
        alive = behind.mean(axis=0) <= 1.5 * behind.std(axis=0) / len(worth) ** 0.5
        moves, priors, worth = moves[alive], priors[alive], worth[:, alive]
        if len(moves) == 1:
            break
    return int(moves[worth.mean(axis=0).argmax()])


def _play_out(games: Games) -> Floats:
    """The landlord's chances once everybody has followed the policy for a while, with no peeking."""
    chances, going = np.zeros(len(games.kitty), np.float32), np.arange(len(games.kitty))
    for _ in range(HORIZON):
        games = games.after(networks.favourite_moves(games))
        chances[going[games.are_over]] = games.hands[games.are_over, 0] == 0
        going, games = going[~games.are_over], games.rows(~games.are_over)
        if not len(going):
            return chances
    chances[going] = networks.landlord_chances(games)
    return chances
