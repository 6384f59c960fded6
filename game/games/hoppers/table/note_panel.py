"""A note: a few lines with an icon each, and the one place where it is drawn."""

from typing import NamedTuple

from game.games.hoppers.pieces.lots import Token, draw_token
from game.games.hoppers.pieces.tags import (
    AGAIN,
    COMPOST,
    DROPPED,
    RISKY,
    SPARKLE,
    cost_parts,
    draw_badge,
    draw_pill,
)
from game.scenes.icons import draw_icon
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY, LABEL

NOTE_TITLE, NOTE_LINE = LABEL.sized(17), BODY.sized(15)
NOTE_ICON = 22
TOKEN, OLD_TOKEN = "hoppers/marks/token_today", "hoppers/marks/token_old"
"""These are drawn with the courier's own vegetable."""
STAR, COIN, LOCK, REST, WARNING = (f"ui/icons/{name}" for name in ("star", "coin", "lock", "rest", "warning"))
LIT, FLIPPED = "hoppers/marks/coast", "hoppers/marks/flipped"


class Line(NamedTuple):
    icon: str
    text: str


class Note(NamedTuple):
    title: str = ""
    lines: tuple[Line, ...] = ()
    is_key: bool = False
    """A key to the marks, whose last lines are left out where there is no room."""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.title, *(line.text for line in self.lines))))


def note(title: str, *lines: Line) -> Note:
    return Note(title, lines)


def draw_note(canvas: Canvas, box: Box, note: Note, courier: str) -> None:
    """A long one grows upwards, over the track and never over the town."""
    if not note.lines:
        return
    width = box.w - 16
    title = canvas.paragraph_height(note.title, width, NOTE_TITLE) + 2 if note.title else 0
    heights = [
        max(NOTE_ICON, canvas.paragraph_height(line.text, width - NOTE_ICON - 10, NOTE_LINE)) + 1
        for line in note.lines
    ]
    while note.is_key and len(heights) > 3 and title + sum(heights) + 18 > box.h:
        heights.pop()
    gap = max(0, min(7, (box.h - title - sum(heights) - 18) / len(heights)))  # Or the lines run together.
    box = box.cut_bottom(max(box.h, title + sum(heights) + 18))[0]
    canvas.frame("ui/panel", box)
    head, rest = box.inset(8, 7).cut_top(title)
    canvas.paragraph(note.title, head, NOTE_TITLE)
    for line, height in zip(note.lines, heights, strict=False):
        row, rest = rest.cut_top(height, gap)
        icon, text = row.cut_left(NOTE_ICON + 7, 3)
        if line.icon == DROPPED:
            draw_pill(canvas, icon.centre, cost_parts(courier, 1), RISKY, 0.7)
        elif line.icon in (TOKEN, OLD_TOKEN):
            draw_token(canvas, icon.centred(NOTE_ICON), Token(courier, today=line.icon == TOKEN))
        elif line.icon in (AGAIN, COMPOST, SPARKLE):
            draw_badge(canvas, icon.centred(NOTE_ICON), line.icon)
        elif line.icon == LIT:
            canvas.picture(LIT, icon.centred(NOTE_ICON + 2))
        else:
            draw_icon(canvas, line.icon, icon.centred(NOTE_ICON))
        canvas.paragraph(line.text, text, NOTE_LINE, valign=CENTRE)
