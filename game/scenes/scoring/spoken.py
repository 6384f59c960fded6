"""The tables and charts for the voice, a line to a row."""

from collections.abc import Sequence

from game.language import number_text, tr, with_commas
from game.match.match import Match
from game.match.statistics import DiceChart, Row, Statistics


def table_words(match: Match, rows: Sequence[Row]) -> str:
    def line(row: Row) -> str:
        figures = (f"{seat.name} {value}" for seat, value in zip(match.seats, row.by_seat, strict=True))
        return tr("{name}: {result}", name=row.label, result=with_commas(figures))

    return "\n".join(map(line, rows))


def score_chart_words(match: Match, statistics: Statistics) -> str:
    """The scores as each day or round began, and at the end."""
    rows = [
        Row(mark.label, [point.scores for point in statistics.points if point.step <= mark.step][-1])
        for mark in statistics.marks
    ]
    rows.append(Row(tr("The game is over"), statistics.points[-1].scores))
    return f"{tr('Scores over time')}\n{table_words(match, rows)}"


def dice_chart_words(charts: Sequence[DiceChart]) -> str:
    lines = []
    for chart in charts:
        lines += [chart.title, chart.note]
        lines += [
            tr(
                "{value}: rolled {rolled}, expected {expected}",
                value=bar.value,
                rolled=bar.rolled,
                expected=number_text(bar.expected, ".1f"),
            )
            for bar in chart.bars
        ]
    return "\n".join(lines)
