"""A hint's plan on the table: its stops, numbered."""

from collections.abc import Sequence

from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE

BADGE = 36


def draw_plan(canvas: Canvas, stops: Sequence[Box]) -> None:
    """A single stop needs no number: the arrow shows it."""
    if len(stops) < 2:
        return
    for number, stop in enumerate(stops, start=1):
        badge = Box.around(stop.at(0.1, 0.48), BADGE * canvas.text_scale**0.5)
        canvas.picture("ui/plan_stop", badge)
        canvas.text(str(number), badge, FIGURE.sized(22), align=CENTRE, colour="paper")
