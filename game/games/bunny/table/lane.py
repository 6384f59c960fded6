"""Drawing the middle of the table: the stall, the deck, the dice and what each roll would pay."""

import math
from collections.abc import Sequence
from functools import partial

from game.games.bunny.pieces.cards import draw_number
from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.layout import Layout
from game.games.bunny.table.marks import CARROT, GIANT, LOSS, Tag, draw_aside, draw_tag
from game.games.bunny.table.shown import Shown
from game.language import tr
from game.rules.bunny.cards import GIANT_BUNNY, SEEDS
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.text import DISPLAY, FIGURE, LABEL


def draw_stall(canvas: Canvas, box: Box) -> None:
    canvas.picture("bunny/farm/stall", box.inset(0, 4), anchor=(CENTRE, BOTTOM))
    draw_tag(canvas, (box.centre[0], box.bottom - 14 * canvas.text_scale), Tag(tr("Shop")), 18, widest=box.w)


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


def draw_chart(canvas: Canvas, box: Box, title: str, takings: tuple[int, ...], giant_bunny: int) -> None:
    """Each seed's card, and under it what a roll of that number would pay."""
    draw_aside(canvas, box)
    head, body = box.inset(8, 6).cut_top(22 * (1 + canvas.text_scale) / 2, 2)
    if giant_bunny == GIANT_BUNNY:
        canvas.text(title, head, LABEL.sized(16), align=CENTRE, colour="soft_ink")
    else:
        moved = Tag(tr("The Giant Bunny is on {number}!", number=giant_bunny), None, LOSS)
        draw_tag(canvas, head.centre, moved, 16 / canvas.text_scale**0.5, widest=head.w)
    totals = sorted({*SEEDS, giant_bunny})  # No seed has a 0, but he may be sent there.
    columns = body.centred(body.w, min(body.h, 104)).columns(len(totals), 3)
    for seed, column in zip(totals, columns, strict=True):
        card, below = column.cut_top(column.h * (0.48 + (canvas.text_scale - 1) * 0.24))
        size = min(card.w, card.h * 0.74), card.h
        picture = canvas.composed(("number", seed), size, partial(_draw_filling, seed=seed))
        canvas.stamp(picture, card.centre, opacity=1 if takings[seed] or seed == giant_bunny else 0.6)
        if seed == giant_bunny:
            canvas.picture(GIANT, below.inset(-5, 0))
        elif takings[seed]:
            figure, carrot = below.cut_top(max(below.h * 0.55, 20 * canvas.text_scale), -2)
            canvas.text(
                f"+{takings[seed]}", figure.inset(-2, 0), FIGURE.sized(18), align=CENTRE, colour="good"
            )
            if carrot.h >= 14:
                canvas.picture(CARROT, carrot)


def _draw_filling(canvas: Canvas, seed: int) -> None:
    (draw_number if seed else draw_total)(canvas, canvas.area, seed)
