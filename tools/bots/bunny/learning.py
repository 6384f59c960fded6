"""Fit the network to its own practice games."""

import os
import textwrap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from game.bots.bunny.features import block_of
from game.bots.bunny.network import FIRST_UNITS, SCALE, SECOND_UNITS
from tools.bots.adam import Adam, Array
from tools.bots.bunny.catalogue import PARTS
from tools.bots.bunny.farms import compiled
from tools.bots.bunny.player import Weights
from tools.bots.bunny.practice import practise

GAMES, ROUNDS = 1000, 400
TABLES = 8
"""Each round's games are shared among so many jobs, whatever the number of cores."""
REMEMBERED = 20
"""Rounds."""
REUSE = 5
"""How often each position is learned from, on average."""
BATCH = 512
RATE = 2e-3
WHIM = 0.013, 0.003
"""At first, and at last."""


def _features() -> tuple[dict[str, slice], Array]:
    """The columns of each block, and a row of features for each part."""
    blocks = {name: np.array([part.features() for part in parts]) for name, parts in groupby(PARTS, block_of)}
    table = np.zeros((1 + len(PARTS), sum(block.shape[1] for block in blocks.values())), np.float32)
    columns, row, column = {}, 1, 0
    for name, block in blocks.items():
        columns[name] = slice(column, column := column + block.shape[1])
        table[row : (row := row + len(block)), columns[name]] = block
    return columns, table


COLUMNS, FEATURES = _features()


@compiled
def _summed(features: Array, positions: NDArray[np.int32]) -> Array:
    sums = np.zeros((len(positions), features.shape[1]), np.float32)
    for at, parts in enumerate(positions):
        for part in parts:
            for column in range(features.shape[1] if part else 0):
                sums[at, column] += features[part, column]
    return sums


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self._layers = [
            Adam(weights)
            for weights in (
                rng.normal(0, 0.04, (FEATURES.shape[1], FIRST_UNITS)),
                np.zeros(FIRST_UNITS),
                rng.normal(0, FIRST_UNITS**-0.5, (FIRST_UNITS, SECOND_UNITS)),
                np.full(SECOND_UNITS, 0.1),
                np.resize([0.3, -0.3], SECOND_UNITS),
                np.zeros(1),
            )
        ]

    def weights(self) -> Weights:
        first, first_bias, second, *rest = [layer.weights.copy() for layer in self._layers]
        by_part = FEATURES @ first
        by_part[0] = first_bias
        return Weights(by_part, second.T.copy(), *rest)

    def learn(self, positions: NDArray[np.int32], targets: Array, rate: float) -> None:
        """One step down the cross-entropy."""
        first, first_bias, second, second_bias, last, last_bias = [layer.weights for layer in self._layers]
        features = _summed(FEATURES, positions)
        ones = np.maximum(features @ first + first_bias, 0)
        twos = np.maximum(ones @ second + second_bias, 0)
        errors = ((1 + np.tanh((twos @ last + last_bias) / 2)) / 2 - targets) / len(targets)
        at_twos = errors[:, None] * last * (twos > 0)
        at_ones = at_twos @ second.T * (ones > 0)
        # Learning goes faster on features of mean 0. So the bias makes up for what the mean would move.
        mean = features.mean(axis=0)
        before = mean @ first
        gradients = (
            (features - mean).T @ at_ones,
            at_ones.sum(0),
            ones.T @ at_twos,
            at_twos.sum(0),
            errors @ twos,
            errors.sum(),
        )
        for layer, gradient in zip(self._layers, gradients, strict=True):
            layer.step(gradient, rate)
        first_bias += before - mean @ first

    def module_text(self) -> str:
        first, *rest = [layer.weights for layer in self._layers]
        blocks = {name: first[columns] for name, columns in COLUMNS.items()}
        blocks |= zip(("first bias", "second", "second bias", "last", "last bias"), rest, strict=True)
        blocks["last"] = blocks["last"][:, None]
        entries = "".join(f'        "{name}": """\n{_written(rows)}\n""",\n' for name, rows in blocks.items())
        return (
            '"""Written by `python -m tools.bots.fit bunny`. Semicolons part the rows of weights."""\n\n'
            f"from game.bots.bunny.network import Network\n\nNETWORK = Network(\n    {{\n{entries}    }}\n)\n"
        )


def _written(rows: Array) -> str:
    text = "; ".join(" ".join(str(round(weight * SCALE)) for weight in row) for row in np.atleast_2d(rows))
    return textwrap.fill(text, 110, break_on_hyphens=False)


def learners(games: int, rounds: int, seed: int) -> Iterator[Learner]:
    """The learner, after each round. The next round's games are played while it learns."""
    rng = np.random.default_rng(seed)
    learner = Learner(rng)
    memory: list[tuple[NDArray[np.int32], Array]] = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:

        def deal(number: int) -> Iterator[tuple[NDArray[np.int32], Array]]:
            weights, whim = learner.weights(), float(np.interp(number, (0, rounds), WHIM))
            seeds = rng.integers(2**32, size=TABLES)
            return pool.map(lambda each: practise(-(-games // TABLES), weights, whim, each), seeds)

        playing = deal(0)
        for number in range(rounds):
            # Early lessons are soon out of date.
            memory = [*memory, *playing][-TABLES * min(2 + number // 3, REMEMBERED) :]
            playing = deal(number + 1)
            positions, targets = [np.concatenate(each) for each in zip(*memory, strict=True)]
            for _ in range(1 + REUSE * len(targets) * TABLES // len(memory) // BATCH):
                at = rng.integers(len(targets), size=BATCH)
                learner.learn(positions[at], targets[at], RATE * (1 - number / rounds) ** 1.5)
            yield learner
