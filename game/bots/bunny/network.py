"""A neural network in plain Python that judges a position by its parts. `tools.bots` fits it by self-play."""

import struct
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TypeAlias

from game.bots.bunny.features import Part, block_of
from game.bots.network import chance_from

FIRST_UNITS, SECOND_UNITS = 128, 32
SCALE = 4000
"""Weights and features are whole numbers, so many times their size."""

Row: TypeAlias = int
"""A number for each unit of a layer, 64 bits apiece. One addition adds them all, far faster than a loop."""


class Network:
    """Its first layer is a sum over the parts, so each part is weighed once for all positions."""

    def __init__(self, weights: Mapping[str, str]) -> None:
        self._weights = weights
        self._row_of = lru_cache(maxsize=4096)(self._weigh)

    def weighed(self, parts: Iterable[Part]) -> Row:
        """What they send to the first layer."""
        return sum(map(self._row_of, parts))

    def chance(self, weighed: Row) -> float:
        """That the roller wins, from all the parts of a position."""
        first = _numbers(weighed + self._rows("first bias")[0] * SCALE, FIRST_UNITS)
        second = _numbers(self._passed_on(first, "second", SCALE**2), SECOND_UNITS)
        return chance_from(self._passed_on(second, "last", SCALE**3) / SCALE**4)

    def _passed_on(self, units: Iterable[int], layer: str, scale: int) -> Row:
        rows, (bias,) = self._rows(layer), self._rows(f"{layer} bias")
        return sum([unit * row for unit, row in zip(units, rows, strict=True) if unit > 0], bias * scale)

    def _weigh(self, part: Part) -> Row:
        amounts = zip(part.features(), self._rows(block_of(part)), strict=True)
        return sum([round(amount * SCALE) * row for amount, row in amounts if amount])

    def _rows(self, name: str) -> list[Row]:
        return _parsed(self._weights[name])


@cache
def _parsed(text: str) -> list[Row]:
    return [sum([int(number) << 64 * at for at, number in enumerate(row.split())]) for row in text.split(";")]


def _numbers(row: Row, count: int) -> tuple[int, ...]:
    signs = _sign_bits(count)
    # A negative number has borrowed from the next one. Adding the sign bits pays that back.
    return struct.unpack(f"<{count}q", (row + signs ^ signs).to_bytes(8 * count, "little"))


@cache
def _sign_bits(count: int) -> Row:
    return sum(1 << 64 * at + 63 for at in range(count))
