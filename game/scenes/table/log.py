"""The drawer that tells the story of the game."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.language import tr
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, HEADING
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Widget

STYLE = BODY.sized(15)
PORTRAIT = 24
SPACING = 7


class LogEntry(NamedTuple):
    step: int
    portrait: str | None
    text: str


class LogDrawer:
    def __init__(self) -> None:
        self.open = False
        self._scroller = Scroller()
        self._heights: dict[tuple[str, float, float], float] = {}

    def toggle(self) -> None:
        self.open = not self.open
        self._scroller.offset = self._scroller.furthest

    def widgets(self, canvas: Canvas, box: Box, entries: Sequence[LogEntry]) -> Iterator[Widget]:
        heading, body = box.inset(14).cut_top(40, 4)
        width = body.w - BAR_WIDTH - PORTRAIT - 8
        heights = [self._height(canvas, entry.text, width) for entry in entries]
        if self._scroller.offset >= self._scroller.furthest:
            self._scroller.offset = sum(heights)
        yield Panel(box)
        yield Label(heading, tr("Log"), HEADING)
        yield Button(
            "close log", heading.cut_right(40)[0], self.toggle, icon="close", tip=tr("Close"), anytime=True
        )
        yield from self._scroller.view(
            body, sum(heights), partial(_lines, entries, heights, width, body.overlaps)
        )

    def _height(self, canvas: Canvas, text: str, width: float) -> float:
        key = text, width, canvas.scale * canvas.text_scale
        if key not in self._heights:
            self._heights[key] = max(PORTRAIT, canvas.paragraph_height(text, width, STYLE)) + SPACING
        return self._heights[key]


def _lines(
    entries: Sequence[LogEntry], heights: Sequence[float], width: float, seen: Callable[[Box], bool], box: Box
) -> Iterator[Widget]:
    for entry, height in zip(entries, heights, strict=True):
        row, box = box.cut_top(height)
        if seen(row):
            if entry.portrait:
                yield Image(Box(row.x, row.y, PORTRAIT, PORTRAIT), entry.portrait)
            colour = "ink" if entry.portrait else "good"
            yield Paragraph(
                Box(row.x + PORTRAIT + 8, row.y + 2, width, height), entry.text, STYLE, colour=colour
            )
