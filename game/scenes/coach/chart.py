"""Each player's chance of winning, from the first step to the last."""

from collections.abc import Sequence
from statistics import fmean

from game.coach.interface import Review
from game.coach.telling import PICTURES
from game.match.games import GAMES
from game.match.match import Match
from game.match.statistics import Mark
from game.ui.box import Box, Point, spread
from game.ui.canvas import RIGHT, Canvas
from game.ui.text import FIGURE, SMALL

FACE = 38
PIN = 36
MOST_POINTS = 70
"""A long game is averaged down to so many, or each turn would be a spike."""


def draw_chances(canvas: Canvas, box: Box, match: Match, review: Review, marks: Sequence[Mark]) -> None:
    label_width, label_height = canvas.text_width("100%", FIGURE), 20 * canvas.text_scale
    plot = box.cut_left(label_width, 8)[1].cut_right(FACE + 14)[1].cut_top(PIN + 4)[1]
    plot = plot.cut_bottom(label_height, 6)[1]
    last = max(1, len(match.steps))
    for percent in range(0, 101, 25):
        y = plot.at(0, 1 - percent / 100)[1]
        canvas.wash(Box(plot.x, y - 1, plot.w, 2), "sand")
        if percent % 50 == 0:
            label = Box(box.x, y - label_height / 2, label_width, label_height)
            canvas.text(f"{percent}%", label, FIGURE, align=RIGHT, colour="soft_ink")
    free_from = 0.0
    for mark in marks:
        x, width = plot.at(mark.step / last, 0)[0], canvas.text_width(mark.label, SMALL)
        if free_from <= x <= box.right - width:
            canvas.wash(Box(x - 1, plot.y, 2, plot.h + 6), "sand")
            canvas.text(mark.label, Box(x, plot.bottom + 6, width, label_height), SMALL, colour="soft_ink")
            free_from = x + width + 12
    places = [plot.at(moment.step / last, 0)[0] for moment in review.moments]
    for moment, x, pin in zip(review.moments, places, spread(places, PIN, plot.right), strict=True):
        canvas.wash(Box(x - 2, plot.y - 4, 4, plot.h + 4), "gold")
        canvas.picture(PICTURES[moment.kind], Box.standing_on((pin, plot.y - 4), PIN, PIN))
    _draw_lines(canvas, plot, match, review.win_chances)


def _draw_lines(canvas: Canvas, plot: Box, match: Match, chances: list[list[float]]) -> None:
    """Each line carries its player's face where it is highest, so it can be followed without its colour."""
    lines = [_line(plot, by_position) for by_position in zip(*chances, strict=True)]
    ranked = sorted(range(len(lines)), key=lambda seat: chances[-1][seat])
    for seat in ranked:
        canvas.plot(lines[seat], "ink", 7)
        canvas.plot(lines[seat], canvas.theme.players.get(match.seats[seat].character, "sand"), 4)
    faces: list[Box] = []
    for seat in reversed(ranked):
        spots = [Box.around(point, FACE) for point in sorted(lines[seat], key=lambda point: point[1])]
        faces.append(next((spot for spot in spots if not any(map(spot.overlaps, faces))), spots[0]))
        canvas.picture(GAMES[match.game].character_art(match.seats[seat].character), faces[-1])


def _line(plot: Box, chances: Sequence[float]) -> list[Point]:
    last, stride = max(1, len(chances) - 1), len(chances) // MOST_POINTS + 1
    points = [(at / last, fmean(chances[at : min(at + stride, last)])) for at in range(0, last, stride)]
    return [plot.at(across, 1 - chance) for across, chance in [*points, (1, chances[-1])]]
