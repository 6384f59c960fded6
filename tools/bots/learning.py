"""Temporal-difference learning of a `Network`'s weights, with numpy."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.bots.network import ROWS, UNITS

Array: TypeAlias = NDArray[np.float32]
Position: TypeAlias = list[list[float]]
"""The features of the race against each rival."""

TRACE_DECAY = 0.5
"""TD's lambda: how much a position learns from the whole rest of the game, and not just the next turn."""
PASSES = 6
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


class Experience:
    """The trails of games with one number of players, end to end."""

    def __init__(self, trails: Sequence[Trail]) -> None:
        self.features = np.array([each for trail in trails for each in trail.positions], np.float32)
        self.results = np.array([trail.result for trail in trails for _ in trail.positions], np.float32)
        self.turns_left = np.concatenate([np.arange(len(trail.positions))[::-1] for trail in trails])

    def targets(self, chances: Array) -> Array:
        targets = self.results.copy()
        for left in range(1, self.turns_left.max() + 1):
            at = np.flatnonzero(self.turns_left == left)
            targets[at] = TRACE_DECAY * targets[at + 1] + (1 - TRACE_DECAY) * chances[at + 1]
        return targets


class Learner:
    """It can stand in for a `Network`, and is faster."""

    def __init__(self, sample: Array, seed: int) -> None:
        # Learning goes faster on features of mean 0 and like spread. This matrix makes them so.
        spread = np.maximum(sample.std(axis=0), SMALLEST_SPREAD)
        self._scaling = np.diag(1 / spread)
        self._scaling[0] = -sample.mean(axis=0) / spread
        self._scaling[0, 0] = 1
        self._rng = np.random.default_rng(seed)
        self._scaled = self._rng.normal(0, 0.02, (len(spread), ROWS)).astype(np.float32)
        self._momentum = np.zeros_like(self._scaled)
        self._variance = np.full_like(self._scaled, 1e-4)
        self.weights: Array = self._scaling @ self._scaled
        """A column for each row of the `Network`."""

    def __call__(self, features: Sequence[float]) -> float:
        return float(np.maximum(np.array(features, np.float32).dot(self.weights), FLOORS).dot(SIGNS))

    def learn(self, memory: Sequence[Experience], rate: float) -> None:
        for _ in range(PASSES):
            batches = []
            for each in memory:
                targets = each.targets(self._forward(each.features)[0])
                order = self._rng.permutation(len(targets))
                batches += [(each, targets, at) for at in np.array_split(order, len(order) // BATCH + 1)]
            for number in self._rng.permutation(len(batches)):
                each, targets, at = batches[number]
                self._step(each.features[at], targets[at], rate)

    def _forward(self, features: Array) -> tuple[Array, Array]:
        """Each position's chance, and the slope of its log-odds with respect to each unit's input."""
        units = (features.reshape(-1, features.shape[2]) @ self.weights).reshape(*features.shape[:2], ROWS)
        against = np.exp(-np.clip(np.maximum(units, FLOORS) @ SIGNS, -30, 30))
        total = against.sum(axis=1)
        return 1 / (1 + total), (against / total[:, None])[:, :, None] * (units > FLOORS) * SIGNS

    def _step(self, features: Array, targets: Array, rate: float) -> None:
        """AdamW, on the cross-entropy."""
        chances, slopes = self._forward(features)
        errors = (slopes * (chances - targets)[:, None, None]).reshape(-1, ROWS)
        gradient = self._scaling.T @ (features.reshape(len(errors), -1).T @ errors) / BATCH
        self._momentum += 0.1 * (gradient - self._momentum)
        self._variance += 0.005 * (gradient**2 - self._variance)
        self._scaled -= rate * (
            self._momentum / np.sqrt(self._variance + 1e-12) + WEIGHT_DECAY * self._scaled
        )
        self.weights = self._scaling @ self._scaled
