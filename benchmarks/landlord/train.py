"""Trains the policy and the critic by self-play alone, from random weights.

python -m benchmarks.landlord.train [--rounds 2950] [--checkpoint FILE] [--out FILE]

Each round plays a batch of games with the policy in all three seats. The critic, which sees every hand,
learns who wins. The policy, which sees one, learns to prefer moves that raised that estimate (PPO).
Run `train_guesser` afterwards: the bot needs all three networks.
"""

import argparse
import pickle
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
from cards.landlord.bot import features, networks
from cards.landlord.bot.catalogue import IS_BOMB
from cards.landlord.bot.networks import Weights

RATE_HALVED_AFTER = 300  # rounds
GAE_LAMBDA = 0.75  # how much a move's target depends on the critic's later estimates, and not its next
PPO_CLIP = 0.2
MIN_PROBABILITY = 0.004  # less likely moves are left out of training, which saves most of its cost
ENTROPY_BONUS = 0.003  # keeps the policy trying several moves
BOMB_BONUS = 0.02  # a bomb doubles the stake, so it adds a little to a win and to a loss


class Decisions(NamedTuple):
    """The choices of one turn, in the games that had one."""

    games: np.ndarray
    sign: int  # 1 for the landlord and -1 for a peasant
    of_games: np.ndarray
    of_moves: np.ndarray
    owners: np.ndarray
    chosen: np.ndarray
    probability: np.ndarray
    is_bomb: np.ndarray
    laid_open: np.ndarray


def self_play(weights: Weights, rng: np.random.Generator) -> tuple[list[Decisions], np.ndarray]:
    """The decisions of a round, and whether the landlord won each game."""
    games, numbers, won, turns = deal(rng, GAMES), np.arange(GAMES), np.zeros(GAMES, np.float32), []
    while len(numbers):
        made, open_games, moves, owners = networks.choices_in(games)
        if len(moves):
            choosing = games.rows(open_games)
            seen = features.seen(choosing, moves, owners)
            scores = networks.policy(weights, *seen, owners).output
            chosen = networks.best_of(scores + rng.gumbel(size=len(scores)), owners)
            made[open_games] = moves[chosen]
            is_kept = networks.shares(scores, owners) > MIN_PROBABILITY
            is_kept[chosen] = True
            chosen, owners = is_kept.cumsum()[chosen] - 1, owners[is_kept]
            turns.append(
                Decisions(
                    games=numbers[open_games],
                    sign=-1 if games.position else 1,
                    of_games=seen[0],
                    of_moves=seen[1][is_kept],
                    owners=owners,
                    chosen=chosen,
                    probability=networks.shares(scores[is_kept], owners)[chosen],
                    is_bomb=IS_BOMB[made[open_games]],
                    laid_open=features.laid_open(choosing),
                )
            )
        mover, games = games.position, games.after(made)
        won[numbers[games.are_over]] = mover == 0
        numbers, games = numbers[~games.are_over], games.rows(~games.are_over)
    return turns, won


def targets_and_advantages(
    weights: Weights, turns: list[Decisions], won: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For each decision: the critic's target, and the move's advantage for its side."""
    returns, targets, advantages = won.copy(), [], []
    for turn in reversed(turns):
        estimate = networks.as_chance(networks.critic(weights, turn.laid_open).output)
        target = returns[turn.games]
        stakes = BOMB_BONUS * turn.is_bomb * (2 * target - 1)
        targets.append(target)
        advantages.append(turn.sign * (target - estimate + stakes))
        returns[turn.games] = GAE_LAMBDA * target + (1 - GAE_LAMBDA) * estimate
    return np.concatenate(targets[::-1]), np.concatenate(advantages[::-1]).astype(np.float32)


def policy_gradients(weights: Weights, batch: Decisions, advantages: np.ndarray) -> dict:
    owners, starts = batch.owners, networks.starts_of(batch.owners)
    layers = networks.policy(weights, batch.of_games, batch.of_moves, owners)
    probabilities = networks.shares(layers.output, owners)
    ratio = probabilities[batch.chosen] / batch.probability
    clipped_gradient = np.where(
        np.sign(advantages) * (ratio - 1) > PPO_CLIP, 0, advantages * np.minimum(ratio, 3)
    )
    output_gradient = -clipped_gradient[owners] * probabilities
    output_gradient[batch.chosen] += clipped_gradient
    surprisal = -np.log(probabilities + 1e-12)
    output_gradient += (
        ENTROPY_BONUS
        * probabilities
        * (surprisal - np.add.reduceat(probabilities * surprisal, starts)[owners])
    )
    upper, first_gradient = backpropagate(weights, "policy", layers, output_gradient)
    by_game = batch.of_games[owners].T @ first_gradient
    return upper | {"policy_move": batch.of_moves.T @ first_gradient, "policy_game": by_game}


def critic_gradients(weights: Weights, laid_open: np.ndarray, targets: np.ndarray) -> dict:
    layers = networks.critic(weights, laid_open)
    upper, first_gradient = backpropagate(
        weights, "critic", layers, targets - networks.as_chance(layers.output)
    )
    return upper | {"critic_game": laid_open.T @ first_gradient}


def batches(turns: list[Decisions], rng: np.random.Generator):
    """The round's decisions in random batches, each with its indices among them all."""
    of_games, of_moves, probability, laid_open = (
        np.concatenate([getattr(turn, name) for turn in turns])
        for name in ("of_games", "of_moves", "probability", "laid_open")
    )
    move_counts = np.concatenate([np.bincount(turn.owners) for turn in turns])
    nth = np.concatenate([turn.chosen - networks.starts_of(turn.owners) for turn in turns])
    firsts = move_counts.cumsum() - move_counts
    for rows in np.array_split(rng.permutation(len(move_counts)), BATCHES):
        owners, starts = (
            np.arange(len(rows)).repeat(move_counts[rows]),
            move_counts[rows].cumsum() - move_counts[rows],
        )
        moves = of_moves[np.arange(len(owners)) + (firsts[rows] - starts)[owners]]
        chosen = starts + nth[rows]
        yield (
            rows,
            Decisions(
                rows, 0, of_games[rows], moves, owners, chosen, probability[rows], rows, laid_open[rows]
            ),
        )


class Training(Learner):
    def __init__(self) -> None:
        self.rng = np.random.default_rng(0)
        games = deal(self.rng, 1)
        choices = networks.choices_in(games)
        of_games, of_moves = features.seen(games, choices.moves, choices.owners)
        shapes = {
            "policy_game": (of_games.shape[1], FIRST_LAYER),
            "policy_move": (of_moves.shape[1], FIRST_LAYER),
            "critic_game": (features.laid_open(games).shape[1], FIRST_LAYER),
        }
        for name in ("policy", "critic"):
            shapes |= {f"{name}_second": (FIRST_LAYER, SECOND_LAYER), f"{name}_output": (SECOND_LAYER, 1)}
        super().__init__(shapes, RATE_HALVED_AFTER, self.rng)

    def play_round(self) -> str:
        turns, won = self_play(self.weights, self.rng)
        targets, advantages = targets_and_advantages(self.weights, turns, won)
        for rows, batch in batches(turns, self.rng):
            gradients = policy_gradients(self.weights, batch, advantages[rows])
            self.update(gradients | critic_gradients(self.weights, batch.laid_open, targets[rows]))
        self.end_round()
        confidence = np.concatenate([turn.probability for turn in turns]).mean()
        return (
            f"landlord {won.mean():.2f}, confidence {confidence:.2f}, advantage spread {advantages.std():.3f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2950, help="in all, with those of the checkpoint")
    parser.add_argument("--checkpoint", type=Path, help="keeps the run, so that it can go on later")
    parser.add_argument("--out", type=Path, default=networks.WEIGHTS_FILE)
    options = parser.parse_args()
    training = Training()
    if options.checkpoint and options.checkpoint.exists():
        vars(training).update(pickle.loads(options.checkpoint.read_bytes()))
    while training.rounds < options.rounds:
        progress = training.play_round()
        if training.rounds % 10 == 0 or training.rounds == options.rounds:
            print(f"round {training.rounds}, {time.process_time():.0f} s of CPU: {progress}", flush=True)
            save(training.average, options.out)
            if options.checkpoint:
                options.checkpoint.write_bytes(pickle.dumps(vars(training)))


if __name__ == "__main__":
    main()
