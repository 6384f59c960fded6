"""One line of the table."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    ours: float
    baseline: float
    unit: str
    target: float
    """For the ratio of ours to the baseline."""
    at_least: bool = False

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline

    @property
    def holds(self) -> bool:
        return self.ratio >= self.target if self.at_least else self.ratio <= self.target


def table(figures: Sequence[Figure]) -> str:
    """As Markdown, with its columns in line."""
    rows = [("What", "Ours", "Baseline", "Ratio", "Target", "Holds"), *map(_cells, figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, tuple("-" * width for width in widths))
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def _cells(figure: Figure) -> tuple[str, ...]:
    return (
        figure.what,
        f"{_number(figure.ours)} {figure.unit}",
        f"{_number(figure.baseline)} {figure.unit}",
        f"{figure.ratio:.2f}",
        f"{'>=' if figure.at_least else '<='} {figure.target:g}",
        "yes" if figure.holds else "NO",
    )


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
