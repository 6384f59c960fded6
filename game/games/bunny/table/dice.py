"""Drawing the dice on their mat, and their total."""

import math
from collections.abc import Sequence

from game.games.bunny.pieces.cards import draw_number
from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.layout import Layout
from game.games.bunny.table.marks import GIANT
from game.games.bunny.table.shown import Shown
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import DISPLAY, LABEL


def draw_dice(canvas: Canvas, layout: Layout, shown: Shown, thrown: Sequence[int]) -> None:
    *boxes, result = layout.dice(len(shown.rollers))
    canvas.picture("bunny/farm/mat", layout.lane, fit="stretch")
    for index, (box, face) in enumerate(zip(boxes, shown.dice, strict=False)):
        counts = shown.settled is None or index in shown.settled.dice
        if index not in thrown:
            draw_die(canvas, box, face, zoom=1 if counts else 0.7, opacity=1 if counts else 0.55)
    if len(set(shown.rollers)) > 1:
        for box, farm in zip(boxes, shown.farms, strict=True):
            canvas.picture(portrait(farm.family), Box.around(box.at(0, 0.92), 38))
    if shown.settled:
        sign = Box(boxes[-1].right, result.y, result.x - boxes[-1].right + 10, result.h)
        canvas.text("=", sign, DISPLAY, align=CENTRE, colour="paper")
        draw_total(canvas, result.inset(0, -5), shown.settled.total)
        if len(boxes) == 2:
            canvas.text(
                "+", boxes[0]._replace(w=boxes[1].right - boxes[0].x), DISPLAY, align=CENTRE, colour="paper"
            )
        if shown.settled.giant_bunny:
            canvas.picture(GIANT, Box.around(result.at(1.1, 0.5), result.h * 0.6))


def draw_die(canvas: Canvas, box: Box, face: int, zoom: float = 1, opacity: float = 1) -> None:
    canvas.picture(f"dice/face_{face}", box, zoom=zoom, opacity=opacity)


def draw_total(canvas: Canvas, box: Box, total: int) -> None:
    """In the colour of the seed that it harvests, with nothing but its number."""
    card = box.centred(box.h * 0.74, box.h)
    if total:
        canvas.picture(f"bunny/frames/seed_{total}", card, fit="stretch")
    else:
        canvas.frame("ui/pill", card, corner=8, tint="paper")
    canvas.text(str(total), card, LABEL.sized(card.h * 0.78 / canvas.text_scale), align=CENTRE)


def draw_ready_dice(canvas: Canvas, boxes: list[Box], clock: float) -> None:
    """They rattle until they are thrown."""
    for index, box in enumerate(boxes):
        sway = math.sin(clock * 7 + 2 * index)
        canvas.picture(
            f"dice/tumble_{index % 3 + 1}", box.moved(0, -4 * abs(sway)), degrees=3 * round(3 * sway)
        )


def draw_roll(canvas: Canvas, box: Box, total: int) -> None:
    """With its odds, if a seed has that number."""
    (draw_number if total else draw_total)(canvas, box, total)
