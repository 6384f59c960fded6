"""The scores over time, and the dice rolled against the dice expected."""

import math
from collections.abc import Sequence

from game.language import number_text, tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.statistics import DiceChart, Statistics
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.text import FIGURE, LABEL, SMALL

FACE = 36
GRID_LINES = 6
GRID_STEPS = 2, 4, 5, 10, 20, 50, 100, 200, 500


def draw_score_chart(canvas: Canvas, box: Box, match: Match, statistics: Statistics) -> None:
    game, seats, points = GAMES[match.game], match.seats, statistics.points
    title, box = box.cut_top(34, 18)
    plot = Box(box.x + 44, box.y, box.w - 44 - 2.4 * FACE, box.h - 34)
    last = points[-1]
    scores = [score for point in points for score in point.scores]
    bottom, top = min(0, *scores), max(1, *scores)
    least = math.ceil((top - bottom) / GRID_LINES)
    step = next((step for step in GRID_STEPS if step >= least), 1000 * math.ceil(least / 1000))

    def spot(at_step: int, score: int) -> Point:
        return plot.at(at_step / max(1, last.step), (top - score) / (top - bottom))

    canvas.text(tr("Scores over time"), title, LABEL.sized(22))
    for score in range(math.ceil(bottom / step) * step, top + 1, step):
        y = spot(0, score)[1]
        canvas.wash(Box(plot.x, y - 1, plot.w, 2), "sand")
        canvas.text(str(score), Box(box.x, y - 10, 36, 20), FIGURE, align=RIGHT, colour="soft_ink")
    free_from = 0.0
    for mark in statistics.marks:
        x = spot(mark.step, 0)[0]
        canvas.wash(Box(x - 1, plot.y, 2, plot.h), "sand")
        if x >= free_from:
            width = canvas.text_width(mark.label, SMALL)
            canvas.text(mark.label, Box(x, plot.bottom + 8, width, 24), SMALL, colour="soft_ink")
            free_from = x + width + 12
    ranked = sorted(range(len(seats)), key=lambda seat: last.scores[seat])
    for seat in ranked:
        line = [spot(point.step, point.scores[seat]) for point in points]
        canvas.plot(line, "ink", 7)
        canvas.plot(line, canvas.theme.players.get(seats[seat].character, "sand"), 4)
    # Each line ends in its player's face, so that it can be followed without its colour.
    y = -float(FACE)
    for seat in reversed(ranked):
        end = spot(last.step, last.scores[seat])
        y = max(end[1], y + FACE)
        face = Box.around((end[0] + FACE * 0.9, y), FACE)
        canvas.plot([end, face.centre], "ink", 2)
        canvas.picture(game.character_art(seats[seat].character), face)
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
            (tr("Rolled"), tr("Expected")), ("good", "sand"), legend.columns(2), strict=True
        ):
            swatch, name = cell.cut_left(22, 4)
            canvas.frame("ui/pill", swatch.centred(20), corner=6, tint=colour)
            canvas.text(label, name, SMALL.sized(15))
        most = max(max(bar.rolled, bar.expected) for bar in chart.bars)
        count = len(chart.bars)
        for bar, cell, label_box in zip(chart.bars, plot.columns(count), values.columns(count), strict=True):
            pair = cell.centred(min(cell.w - 8, 84), cell.h).columns(2, 2)
            figures = (
                (bar.rolled, str(bar.rolled), "good"),
                (bar.expected, number_text(bar.expected, ".1f"), "sand"),
            )
            for (amount, text, colour), column in zip(figures, pair, strict=True):
                pillar = column.cut_bottom(max(6, column.h * amount / most))[0]
                canvas.frame("ui/pill", pillar, corner=6, tint=colour)
                canvas.text(text, Box.standing_on(pillar.at(CENTRE, 0), 44, 18), SMALL, align=CENTRE)
            canvas.text(str(bar.value), label_box, LABEL, align=CENTRE)
