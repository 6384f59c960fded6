"""The AdamW optimiser, with numpy."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]

WEIGHT_DECAY = 0.02


class Adam:
    """Weights, and what it remembers of their gradients."""

    def __init__(self, weights: NDArray[np.floating]) -> None:
        self.weights: Array = weights.astype(np.float32)
        self._momentum = np.zeros_like(self.weights)
        self._variance = np.full_like(self.weights, 1e-4)

    def step(self, gradient: Array, rate: float) -> None:
        self._momentum += 0.1 * (gradient - self._momentum)
        self._variance += 0.005 * (gradient**2 - self._variance)
        step = self._momentum / np.sqrt(self._variance + 1e-12) + WEIGHT_DECAY * self.weights
        self.weights -= rate * step
