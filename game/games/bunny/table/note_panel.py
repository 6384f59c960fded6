"""The panel at the right. It has a place of its own, so it covers nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.bunny.table.marks import draw_aside
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL

Line = tuple[str, str]
"""A picture and a sentence."""


class Note(NamedTuple):
    title: str
    lines: Sequence[Line]
    """The most important first, since the last may find no room."""


def draw_note(canvas: Canvas, box: Box, note: Note) -> None:
    head, body = box.inset(12, 8).moved(0, -1).cut_top(24 * (1 + canvas.text_scale) / 2, 2)
    for size in range(round(16 * canvas.text_scale), round(15 * canvas.text_scale**0.4) - 1, -1):
        style = BODY.sized(size / canvas.text_scale)
        heights = [max(26, canvas.paragraph_height(text, body.w - 32, style) + 3) for _, text in note.lines]
        if sum(heights) <= body.h:
            break
    draw_aside(canvas, box._replace(h=min(box.h, body.y - box.y + sum(heights) + 9)))
    canvas.text(note.title, head, LABEL.sized(17), colour="soft_ink")
    for (picture, text), height in zip(note.lines, heights, strict=True):
        row, body = body.cut_top(height)
        if body.h < -3:
            break
        icon, words = row.cut_left(26, 6)
        canvas.picture(picture, icon.centred(25))
        canvas.paragraph(text, words, style, valign=CENTRE)
