"""Drawing the middle of the table: the stall, and what each roll would pay."""

from functools import partial

from game.games.bunny.table.dice import draw_roll
from game.games.bunny.table.marks import CARROT, GIANT, LOSS, Tag, draw_aside, draw_tag
from game.language import tr
from game.rules.bunny.cards import GIANT_BUNNY, SEEDS
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.text import FIGURE, LABEL


def draw_stall(canvas: Canvas, box: Box) -> None:
    canvas.picture("bunny/farm/stall", box.inset(0, 4), anchor=(CENTRE, BOTTOM))
    draw_tag(canvas, (box.centre[0], box.bottom - 14 * canvas.text_scale), Tag(tr("Shop")), 18, widest=box.w)


def draw_chart(canvas: Canvas, box: Box, title: str, takings: tuple[int, ...], giant_bunny: int) -> None:
    """Each seed's card, and under it what a roll of that number would pay."""
    draw_aside(canvas, box)
    head, body = box.inset(8, 6).cut_top(22 * (1 + canvas.text_scale) / 2, 2)
    if giant_bunny == GIANT_BUNNY:
        canvas.text(title, head, LABEL.sized(16), align=CENTRE, colour="soft_ink")
    else:
        moved = Tag(tr("Icecream moved the Bunny to {number}!", number=giant_bunny), None, LOSS)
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
    draw_roll(canvas, canvas.area, seed)
