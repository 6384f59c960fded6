"""The scores over time, and the dice rolled against the dice expected."""

from collections.abc import Sequence

from game.match.seats import Seat
from game.match.statistics import DiceChart, Statistics
from game.pieces.characters import portrait
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, LABEL, SMALL
from game.words import statistics as words

FACE = 36
GRID_LINES = 6


def draw_score_chart(canvas: Canvas, box: Box, chart: Statistics, seats: Sequence[Seat]) -> None:
    title, box = box.cut_top(34, 18)
    plot = Box(box.x + 44, box.y, box.w - 44 - 2.4 * FACE, box.h - 34)
    last = chart.points[-1]
    step = next(
        step for step in (2, 4, 5, 10, 20, 50, 100, 1000, 10**9) if max(last.scores) <= step * GRID_LINES
    )
    top = max(1, *(max(point.scores) for point in chart.points))

    def spot(at_step: int, score: int) -> Point:
        return plot.at(at_step / max(1, last.step), 1 - max(0, score) / top)

    canvas.text(words.SCORES_OVER_TIME, title, LABEL.sized(22))
    for score in range(0, top + 1, step):
        y = spot(0, score)[1]
        canvas.wash(Box(plot.x, y - 1, plot.w, 2), "sand")
        canvas.text(str(score), Box(box.x, y - 10, 36, 20), FIGURE, align=RIGHT, colour="soft_ink")
    free_from = 0.0
    for mark in chart.marks:
        x = spot(mark.step, 0)[0]
        canvas.wash(Box(x - 1, plot.y, 2, plot.h), "sand")
        if x >= free_from:
            width = canvas.text_width(mark.label, SMALL)
            canvas.text(mark.label, Box(x, plot.bottom + 8, width, 24), SMALL, colour="soft_ink")
            free_from = x + width + 12
    ranked = sorted(range(len(seats)), key=lambda seat: last.scores[seat])
    for seat in ranked:
        line = [spot(point.step, point.scores[seat]) for point in chart.points]
        canvas.plot(line, "ink", 7)
        canvas.plot(line, seats[seat].character, 4)
    # Each line ends in its player's face, so that it can be followed without its colour.
    y = -float(FACE)
    for seat in reversed(ranked):
        end = spot(last.step, last.scores[seat])
        y = max(end[1], y + FACE)
        face = Box.around((end[0] + FACE * 0.9, y), FACE)
        canvas.plot([end, face.centre], "ink", 2)
        canvas.picture(portrait(seats[seat].character), face)
        canvas.text(str(last.scores[seat]), Box(face.right + 3, face.y, FACE, FACE), FIGURE.sized(18))


def draw_dice_charts(canvas: Canvas, box: Box, charts: Sequence[DiceChart]) -> None:
    for chart, area in zip(charts, box.rows(len(charts), 10), strict=True):
        heading, area = area.cut_top(30)
        legend, title = heading.cut_right(280)
        note, area = area.cut_top(22 if chart.note else 0, 24)
        values, plot = area.cut_bottom(26)
        canvas.text(chart.title, title, LABEL.sized(22))
        canvas.text(chart.note, note, SMALL, colour="soft_ink")
        for label, colour, cell in zip(
            (words.ROLLED, words.EXPECTED), ("good", "sand"), legend.columns(2), strict=True
        ):
            swatch, name = cell.cut_left(22, 4)
            canvas.frame("ui/pill", swatch.centred(20), corner=6, tint=colour)
            canvas.text(label, name, SMALL.sized(15))
        most = max(max(bar.rolled, bar.expected) for bar in chart.bars)
        count = len(chart.bars)
        for bar, cell, label_box in zip(chart.bars, plot.columns(count), values.columns(count), strict=True):
            pair = cell.centred(min(cell.w - 8, 84), cell.h).columns(2, 2)
            figures = (bar.rolled, str(bar.rolled), "good"), (bar.expected, f"{bar.expected:.1f}", "sand")
            for (amount, text, colour), column in zip(figures, pair, strict=True):
                pillar = column.cut_bottom(max(6, column.h * amount / most))[0]
                canvas.frame("ui/pill", pillar, corner=6, tint=colour)
                canvas.text(text, Box.standing_on(pillar.at(CENTRE, 0), 44, 18), SMALL, align=CENTRE)
            canvas.text(str(bar.value), label_box, LABEL, align=CENTRE)
