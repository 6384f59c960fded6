"""Estimates with 95% intervals."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

Z = NormalDist().inv_cdf(0.975)


class Share(Struct, frozen=True):
    """How often something won, with a Wilson score interval."""

    wins: int
    games: int
    rate: float
    low: float
    high: float


class Mean(Struct, frozen=True):
    """An average, with a normal interval. One value alone gives no width."""

    mean: float
    low: float
    high: float


def share_of(won: Iterable[bool]) -> Share:
    results = list(won)
    wins, games = sum(results), len(results)
    if not games:
        return Share(0, 0, 0.0, 0.0, 1.0)
    centre = (wins + Z * Z / 2) / (games + Z * Z)
    margin = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return Share(wins, games, *_rounded(wins / games, max(0.0, centre - margin), min(1.0, centre + margin)))


def mean_of(values: Sequence[float]) -> Mean:
    mean = fmean(values)
    margin = Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0.0
    return Mean(*_rounded(mean, mean - margin, mean + margin))


def paired_difference(before: Sequence[float | None], after: Sequence[float | None]) -> Mean:
    """Of two averages over the same seeds, so that the luck which they share cancels.

    None is a game that the figure had no part in. With none of those, it is the mean of the differences.
    """
    means, shares = [], []
    for side in (before, after):
        values = [value for value in side if value is not None]
        means.append(mean := fmean(values))
        shares.append([0 if value is None else (value - mean) * len(side) / len(values) for value in side])
    return mean_of([means[1] - means[0] + new - old for old, new in zip(*shares, strict=True)])


def _rounded(estimate: float, low: float, high: float) -> tuple[float, float, float]:
    return round(estimate, 4), round(low, 4), round(high, 4)
