"""Temporal-difference learning of a `Network`'s weights, with numpy."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.bots.network import ROWS, UNITS

Array: TypeAlias = NDArray[np.float32]
Position: TypeAlias = list[float]
"""Its features."""

TRACE_DECAY = 0.5
"""TD's lambda: how much a position learns from the whole rest of the game, and not just the next turn."""
BATCH = 256
WEIGHT_DECAY = 0.02
SMALLEST_SPREAD = 0.2
"""Keeps a rare feature from being magnified into noise."""
SIGNS = np.array([1] * (1 + UNITS) + [-1] * UNITS, np.float32)
FLOORS = np.array([-np.inf] + [0] * 2 * UNITS, np.float32)


class Trail(NamedTuple):
    """One seat's positions in one game, and how it ended for that seat, from 0 to 1."""

    positions: list[Position]
    result: float
    luck: Sequence[float] = ()
    """How kind the dice were from each position to the next, if that is known. It must average 0."""


class Experience:
    """The trails of many games, end to end."""

    def __init__(self, trails: Sequence[Trail]) -> None:
        self.features = np.array([each for trail in trails for each in trail.positions], np.float32)
        self.results = np.array([trail.result for trail in trails for _ in trail.positions], np.float32)
        self.luck = np.concatenate([trail.luck or [0] * len(trail.positions) for trail in trails])
        self.turns_left = np.concatenate([np.arange(len(trail.positions))[::-1] for trail in trails])

    def targets(self, chances: Array) -> Array:
        """The lambda-returns. Taking out the part that luck explains leaves their mean, with less noise."""
        surprises = np.where(self.turns_left, np.roll(chances, -1), self.results) - chances
        swings = self.luck * chances * (1 - chances)
        surprises -= swings * (swings @ surprises) / (swings @ swings + 1e-9)
        for left in range(1, self.turns_left.max() + 1):
            at = np.flatnonzero(self.turns_left == left)
            surprises[at] += TRACE_DECAY * surprises[at + 1]
        return chances + surprises


class Learner:
    """It can stand in for a `Network`, and is faster."""

    def __init__(self, sample: Array, caution: float, seed: int) -> None:
        """`caution` is the L2 penalty on the hidden units, which keeps them from learning the dice."""
        # Learning goes faster on features of mean 0 and like spread. This matrix makes them so.
        spread = np.maximum(sample.std(axis=0), SMALLEST_SPREAD)
        self._scaling = np.diag(1 / spread)
        self._scaling[0] = -sample.mean(axis=0) / spread
        self._scaling[0, 0] = 1
        self._penalty = np.full((len(spread), ROWS), caution, np.float32)
        self._penalty[:, 0] = self._penalty[0] = 0
        self._rng = np.random.default_rng(seed)
        self._scaled = self._rng.normal(0, 0.02, (len(spread), ROWS)).astype(np.float32)
        self._momentum = np.zeros_like(self._scaled)
        self._variance = np.full_like(self._scaled, 1e-4)
        self.weights: Array = self._scaling @ self._scaled
        """A column for each row of the `Network`."""

    def __call__(self, features: Sequence[float]) -> float:
        return float(np.maximum(np.array(features, np.float32).dot(self.weights), FLOORS).dot(SIGNS))

    def learn(self, memory: Sequence[Experience], rate: float) -> None:
        """One pass over all of it."""
        batches = []
        for each in memory:
            targets = each.targets(_chances(each.features @ self.weights))
            order = self._rng.permutation(len(targets))
            batches += [(each, targets, at) for at in np.array_split(order, len(order) // BATCH + 1)]
        for number in self._rng.permutation(len(batches)):
            each, targets, at = batches[number]
            self._step(each.features[at], targets[at], rate)

    def _step(self, features: Array, targets: Array, rate: float) -> None:
        """AdamW, on the cross-entropy."""
        units = features @ self.weights
        errors = (_chances(units) - targets)[:, None] * (units > FLOORS) * SIGNS
        gradient = self._scaling.T @ (features.T @ errors) / BATCH + self._penalty * self._scaled
        self._momentum += 0.1 * (gradient - self._momentum)
        self._variance += 0.005 * (gradient**2 - self._variance)
        step = self._momentum / np.sqrt(self._variance + 1e-12) + WEIGHT_DECAY * self._scaled
        self._scaled -= rate * step
        self.weights = self._scaling @ self._scaled


def _chances(units: Array) -> Array:
    chances: Array = (1 + np.tanh(np.maximum(units, FLOORS) @ SIGNS / 2)) / 2
    return chances
