"""Teaches the guesser where the unseen cards lie, from games that the trained policy plays.

python -m benchmarks.landlord.train_guesser [--rounds 600] [--out FILE]

Each player's scores get their own amount of noise, because people do not play as the bot does.
"""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.landlord.learning import (
    BATCHES,
    FIRST_LAYER,
    GAMES,
    SECOND_LAYER,
    Learner,
    backpropagate,
    deal,
    save,
)
from cards.landlord.bot import features, guessing, networks, tells
from cards.landlord.bot.games import Games
from cards.landlord.bot.networks import Weights
from cards.landlord.bot.packing import NONE
from cards.landlord.state import PLAYERS

RATE_HALVED_AFTER = 100  # rounds
MEAN_NOISE = 1.5  # the mean size of the noise on a player's scores
SAMPLE_RATE = 0.6  # the share of choices that become examples


class Examples(NamedTuple):
    """A row for each rank whose place a mover cannot know."""

    owners: np.ndarray
    of_ranks: np.ndarray
    by_chance: np.ndarray
    held: np.ndarray


def noisy_self_play(rng: np.random.Generator) -> list[tuple[Games, np.ndarray]]:
    """For each position: some games in which it has a choice, and what their moves have told."""
    games, noise_scales = deal(rng, GAMES), rng.exponential(MEAN_NOISE, (GAMES, PLAYERS))
    told, turns = tells.nothing_told(games), []
    while len(told):
        made, open_games, moves, owners = choices = networks.choices_in(games)
        if len(moves):
            noise = rng.gumbel(size=len(moves)) * noise_scales[open_games[owners], games.position]
            made[open_games] = moves[networks.best_of(networks.scores_of(games, choices) + noise, owners)]
        sampled = open_games[rng.random(len(open_games)) < SAMPLE_RATE]
        turns.append((*games.rows(sampled)[1:], told[sampled]))
        tells.tell(told, games, made)
        games = games.after(made)
        going = ~games.are_over
        games, told, noise_scales = games.rows(going), told[going], noise_scales[going]
    joined = [map(np.concatenate, zip(*turns[first::PLAYERS], strict=True)) for first in range(PLAYERS)]
    return [(Games(position, *columns), told) for position, (*columns, told) in enumerate(joined)]


def examples_of_a_round(rng: np.random.Generator) -> tuple[np.ndarray, Examples]:
    """The features of each mover's history, and the examples, whose `owners` index those."""
    heard, parts = [], []
    for games, told in noisy_self_play(rng):
        hands, first = games.hands[:, games.order[1:]], sum(map(len, heard))
        heard.append(features.heard(games, told))
        for rank in range(NONE):
            dealt = hands >> 4 * rank + 4 << 4 * rank + 4
            odds = guessing.by_chance(games, rank, dealt)
            unsure = np.flatnonzero(np.isfinite(odds).sum(axis=1) > 1)
            of_ranks = features.dealing(games, told, rank, dealt)
            parts.append((first + unsure, of_ranks[unsure], odds[unsure], hands[unsure, 0] >> 4 * rank & 15))
    return np.concatenate(heard), Examples(*map(np.concatenate, zip(*parts, strict=True)))


def softmax(odds: np.ndarray) -> np.ndarray:
    return np.exp(odds - np.logaddexp.reduce(odds, axis=1, keepdims=True))


def gradients_and_gain(weights: Weights, heard: np.ndarray, batch: Examples) -> tuple[dict, float]:
    """The gain is the log-likelihood of the true cards, minus their log-likelihood in a random deal."""
    movers, owners = np.unique(batch.owners, return_inverse=True)
    layers = networks.guesser(weights, heard[movers], batch.of_ranks, owners)
    shares, is_true = softmax(layers.output + batch.by_chance), batch.held[:, None] == guessing.COPIES
    upper, first_gradient = backpropagate(weights, "guesser", layers, is_true - shares)
    lower = {
        "guesser_rank": batch.of_ranks.T @ first_gradient,
        "guesser_game": heard[batch.owners].T @ first_gradient,
    }
    return upper | lower, np.log(shares[is_true] / softmax(batch.by_chance)[is_true]).sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--out", type=Path, default=networks.WEIGHTS_FILE)
    options = parser.parse_args()
    rng = np.random.default_rng(0)
    heard, examples = examples_of_a_round(rng)
    shapes = {
        "guesser_game": (heard.shape[1], FIRST_LAYER),
        "guesser_rank": (examples.of_ranks.shape[1], FIRST_LAYER),
        "guesser_second": (FIRST_LAYER, SECOND_LAYER),
        "guesser_output": (SECOND_LAYER, len(guessing.COPIES)),
    }
    learner = Learner(shapes, RATE_HALVED_AFTER, rng)
    while learner.rounds < options.rounds:
        heard, examples = examples_of_a_round(rng)
        batches, gains = rng.integers(BATCHES, size=len(heard))[examples.owners], 0.0
        for number in range(BATCHES):
            batch = Examples(*(column[batches == number] for column in examples))
            gradients, gain = gradients_and_gain(learner.weights, heard, batch)
            learner.update(gradients)
            gains += gain / len(heard)
        learner.end_round()
        print(f"round {learner.rounds}, {time.process_time():.0f} s of CPU: gain {gains:.2f}", flush=True)
    save({**networks.trained(), **learner.average}, options.out)


if __name__ == "__main__":
    main()
