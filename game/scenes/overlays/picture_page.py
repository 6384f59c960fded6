"""A page to read: a large picture, and beside it short sections with small ones."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.language import Message
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Dialog
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, LABEL
from game.ui.widgets import Image, Label, Panel, Paragraph, Widget

WIDTH = 1080
PICTURE_WIDTH = 340
VIGNETTE = 72
GAP = 16
TEXT_WIDTH = WIDTH - PICTURE_WIDTH - VIGNETTE - 3 * GAP - BAR_WIDTH
HEADING_HEIGHT = 28
PADDING = 9
SPACING = 6


class Section(NamedTuple):
    picture: str
    heading: Message | Callable[[], str]
    text: Message | Callable[[], str]


class PicturePage(Dialog):
    def __init__(self, app: App, title: str, picture: str, caption: str, sections: Sequence[Section]) -> None:
        super().__init__(app, title)
        self._picture = picture
        self._caption = caption
        self._sections = sections
        self._scroller = Scroller()

    def size(self, canvas: Canvas) -> Point:
        return WIDTH, sum(self._heights(canvas))

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        left, right = box.cut_left(PICTURE_WIDTH, GAP)
        picture_height = canvas.placed(self._picture, left).h
        caption_height = canvas.paragraph_height(self._caption, left.w, LABEL)
        picture, caption = left.centred(left.w, picture_height + GAP + caption_height).cut_top(
            picture_height, GAP
        )
        yield Image(left.cut_top(56)[0], "ui/bunting")
        yield Image(picture, self._picture)
        yield Paragraph(caption, self._caption, LABEL, CENTRE, "soft_ink")
        yield from self._scroller.view(right, sum(self._heights(canvas)), partial(self._rows, canvas))

    def _heights(self, canvas: Canvas) -> list[float]:
        around = HEADING_HEIGHT * canvas.text_scale + 2 * PADDING + SPACING
        texts = (canvas.paragraph_height(section.text(), TEXT_WIDTH) for section in self._sections)
        return [max(around + text, VIGNETTE + 2 * PADDING + SPACING) for text in texts]

    def _rows(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        for (picture, heading, text), height in zip(self._sections, self._heights(canvas), strict=True):
            row, box = box.cut_top(height - SPACING, SPACING)
            vignette, beside = row.inset(GAP / 2 + 2, PADDING).cut_left(VIGNETTE, GAP - 4)
            above, below = beside.cut_top(HEADING_HEIGHT * canvas.text_scale)
            yield Panel(row, "ui/inset")
            yield Image(vignette.centred(VIGNETTE), picture)
            yield Label(above, heading(), LABEL.sized(21))
            yield Paragraph(below, text(), BODY)
