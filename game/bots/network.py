"""A small neural network in plain Python. `tools.bots` fits its weights by self-play."""

from collections.abc import Callable, Sequence
from math import tanh
from operator import mul
from typing import TypeAlias

Evaluator: TypeAlias = Callable[[Sequence[float]], float]
"""From the features of a position to how good it is, as log-odds."""

UNITS = 12
"""So many hidden units speak for a position, and as many against it."""
ROWS = 1 + 2 * UNITS


class Network:
    """A linear term, plus the units for, minus the units against. A constant feature serves as the bias."""

    def __init__(self, weights: str) -> None:
        numbers = [float(number) for number in weights.split()]
        width = len(numbers) // ROWS
        self._rows = [numbers[row * width : (row + 1) * width] for row in range(ROWS)]

    def __call__(self, features: Sequence[float]) -> float:
        linear, *units = [sum(map(mul, row, features)) for row in self._rows]
        pros = sum([unit for unit in units[:UNITS] if unit > 0])
        cons = sum([unit for unit in units[UNITS:] if unit > 0])
        return float(linear + pros - cons)


def chance_from(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
