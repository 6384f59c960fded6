"""Temporal-difference learning of the network's weights."""

import textwrap
from collections import deque
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from game.bots.network import ROWS, UNITS, Evaluator
from tools.bots.adam import Adam, Array
from tools.bots.hoppers.practice import Trail, practise

GAMES, ROUNDS = 200, 28
REMEMBERED = 8
"""Rounds."""
PASSES = 6
"""Over all that is remembered, in each round."""
FIRST_RATE, LAST_RATE = 3e-3, 2e-4
TRACE_DECAY = 0.5
"""TD's lambda: how much a position learns from the whole rest of the game, and not just the next turn."""
BATCH = 256
SMALLEST_SPREAD = 0.2
"""Keeps a rare feature from being magnified into noise."""
SIGNS = np.array([1] * (1 + UNITS) + [-1] * UNITS, np.float32)
FLOORS = np.array([-np.inf] + [0] * 2 * UNITS, np.float32)


class Experience:
    """The trails of many games, end to end."""

    def __init__(self, trails: Sequence[Trail]) -> None:
        self.features = np.array([each for trail in trails for each in trail.positions], np.float32)
        self.results = np.array([trail.result for trail in trails for _ in trail.positions], np.float32)
        self.turns_left = np.concatenate([np.arange(len(trail.positions))[::-1] for trail in trails])

    def targets(self, chances: Array) -> Array:
        """The lambda-returns."""
        surprises = np.where(self.turns_left, np.roll(chances, -1), self.results) - chances
        for left in range(1, self.turns_left.max() + 1):
            at = np.flatnonzero(self.turns_left == left)
            surprises[at] += TRACE_DECAY * surprises[at + 1]
        return chances + surprises


class Learner:
    """It can stand in for a `Network`, and is faster."""

    def __init__(self, sample: Array, seed: int) -> None:
        # Learning goes faster on features of mean 0 and like spread. This matrix makes them so.
        spread = np.maximum(sample.std(axis=0), SMALLEST_SPREAD)
        self._scaling = np.diag(1 / spread)
        self._scaling[0] = -sample.mean(axis=0) / spread
        self._scaling[0, 0] = 1
        self._rng = np.random.default_rng(seed)
        self._scaled = Adam(self._rng.normal(0, 0.02, (len(spread), ROWS)))
        self.weights: Array = self._scaling @ self._scaled.weights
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

    def module_text(self) -> str:
        rows = [" ".join(f"{weight:.4f}" for weight in row) for row in self.weights.T]
        numbers = "\n\n".join(textwrap.fill(row, 110, break_on_hyphens=False) for row in rows)
        return (
            '"""Written by `python -m tools.bots.fit hoppers`. A paragraph is one row of weights."""\n\n'
            f'from game.bots.network import Network\n\nNETWORK = Network("""\n{numbers}\n""")\n'
        )

    def _step(self, features: Array, targets: Array, rate: float) -> None:
        """Down the cross-entropy."""
        units = features @ self.weights
        errors = (_chances(units) - targets)[:, None] * (units > FLOORS) * SIGNS
        self._scaled.step(self._scaling.T @ (features.T @ errors) / BATCH, rate)
        self.weights = self._scaling @ self._scaled.weights


def _chances(units: Array) -> Array:
    chances: Array = (1 + np.tanh(np.maximum(units, FLOORS) @ SIGNS / 2)) / 2
    return chances


def learners(games: int, rounds: int, seed: int) -> Iterator[Learner]:
    """The learner, after each round. It first watches the normal bot, and from then on plays itself."""

    def batch(network: Evaluator | None, rng: Random) -> Experience:
        return Experience([trail for _ in range(games) for trail in practise(network, rng)])

    playing = Random(f"{seed} playing")
    memory = deque([batch(None, Random(seed))], REMEMBERED)
    learner = Learner(memory[0].features, seed)
    for number in range(rounds):
        if number:
            memory.append(batch(learner, playing))
        for _ in range(PASSES):
            learner.learn(memory, FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / rounds))
        yield learner
