"""What the training of every network shares."""

from pathlib import Path

import numpy as np

from benchmarks.landlord.optimiser import Optimiser
from cards.doudizhu_kit.plays import values_of
from cards.landlord.bot.games import Games
from cards.landlord.bot.networks import Layers, Weights
from cards.landlord.bot.packing import pack
from cards.landlord.state import DECK, HAND, KITTY, PLAYERS

GAMES, BATCHES = 512, 8  # in a round
FIRST_LAYER, SECOND_LAYER = 128, 48
LEARNING_RATE = 2.5e-3
AVERAGED_ROUNDS = 25


def deal(rng: np.random.Generator, count: int) -> Games:
    deck = rng.permuted(np.tile([pack([value]) for value in values_of(DECK)], (count, 1)), axis=1)
    hands, kitty = deck[:, KITTY:].reshape(count, PLAYERS, HAND).sum(axis=2), deck[:, :KITTY].sum(axis=1)
    hands[:, 0] += kitty
    return Games.dealt(hands, kitty)


def backpropagate(
    weights: Weights, name: str, layers: Layers, gradient: np.ndarray
) -> tuple[dict, np.ndarray]:
    """The gradients of a network's upper layers, and the gradient that reaches its first layer."""
    gradient = np.where(np.abs(gradient) < 1e-9, 0, gradient)  # denormal numbers would slow the products down
    gradient = gradient.reshape(len(gradient), -1)
    second_gradient = gradient @ weights[f"{name}_output"].T * (layers.second > 0)
    first_gradient = second_gradient @ weights[f"{name}_second"].T
    first_gradient *= layers.first > 0
    return {
        f"{name}_output": layers.second.T @ gradient,
        f"{name}_second": layers.first.T @ second_gradient,
    }, first_gradient


def save(weights: Weights, path: Path) -> None:
    np.savez(path, **{name: matrix.astype(np.float16) for name, matrix in weights.items()})


class Learner:
    """Weights that start at random, and their average over the latest rounds, which is what the bot gets."""

    def __init__(self, shapes: dict[str, tuple[int, int]], rate_halved_after: int, rng: np.random.Generator):
        self.rounds, self.rate_halved_after = 0, rate_halved_after
        self.weights = {
            name: rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for name, shape in shapes.items()
        }
        self.average = {name: matrix.copy() for name, matrix in self.weights.items()}
        self.optimisers = {name: Optimiser(shape) for name, shape in shapes.items()}

    def update(self, gradients: dict) -> None:
        """One step of gradient ascent."""
        rate = LEARNING_RATE / (1 + self.rounds / self.rate_halved_after)
        for name, gradient in gradients.items():
            self.weights[name] += rate * self.optimisers[name].direction(gradient)

    def end_round(self) -> None:
        self.rounds += 1
        for name, matrix in self.weights.items():
            self.average[name] += (matrix - self.average[name]) / min(1 + self.rounds / 10, AVERAGED_ROUNDS)
