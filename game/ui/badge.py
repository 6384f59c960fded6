"""A figure or a word on a small pill, pinned to a piece."""

from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE


def draw_badge(canvas: Canvas, centre: Point, text: str, tint: str) -> None:
    style = FIGURE.sized(14 / canvas.text_scale)
    box = Box.around(centre, canvas.text_width(text, style) + 10, 20)
    canvas.frame("ui/pill", box, corner=9, tint=tint)
    canvas.text(text, box.inset(2, 1), style, align=CENTRE)
