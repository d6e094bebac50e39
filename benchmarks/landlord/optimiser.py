"""Adam in the eigenbasis of the gradients' covariance (the method called SOAP).

The features are strongly correlated. This corrects for that, and costs little beside playing the games.
"""

import numpy as np

BETA_1, BETA_2 = 0.9, 0.99
STEPS_PER_BASIS = 32


class Optimiser:
    """For one matrix."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self.steps = 0
        self.mean, self.square = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self.covariances = [np.zeros((side, side), np.float32) for side in shape]
        self.bases = [np.eye(side, dtype=np.float32) for side in shape]

    def direction(self, gradient: np.ndarray) -> np.ndarray:
        for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
            covariance[:] += (1 - BETA_2) * (side @ side.T - covariance)
        if self.steps < STEPS_PER_BASIS or self.steps % STEPS_PER_BASIS == 0:
            self._update_bases()
        self.steps += 1
        left, right = self.bases
        self.mean += (1 - BETA_1) * (gradient - self.mean)
        self.square += (1 - BETA_2) * ((left.T @ gradient @ right) ** 2 - self.square)
        spread = np.sqrt(self.square / (1 - BETA_2**self.steps))
        return left @ (left.T @ self.mean @ right / (spread + 1e-3 * spread.mean() + 1e-12)) @ right.T

    def _update_bases(self) -> None:
        bases = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
        left, right = ((new.T @ old) ** 2 for new, old in zip(bases, self.bases, strict=True))
        self.square, self.bases = left @ self.square @ right.T, bases
