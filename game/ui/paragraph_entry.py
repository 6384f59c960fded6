"""Typing several lines."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.language import tr
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import Intent, Key
from game.ui.text import BODY
from game.ui.text_entry import TextEntry
from game.ui.widgets import Button, Widget

STYLE = BODY.sized(19)
BUTTON_ROOM = 38


class ParagraphEntry(TextEntry):
    """Enter still finishes. Shift+Enter begins a new line."""

    field_height = 220.0

    def __init__(self, app: App, title: str, text: str, most: int, done: Callable[[str], object]) -> None:
        super().__init__(app, title, text, most, done)
        self._selected = False  # One letter must not replace a whole paragraph.

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        yield from super().contents(canvas, box)
        corner = Box(box.right - 158, box.y + self.field_height - 50, 150, 42)
        yield Button("new line", corner, partial(self._type, "\n"), tr("New line"), tip=tr("Shift+Enter"))

    def press_nothing(self, point: Point) -> None:
        """A stray click must not throw a paragraph away."""

    def handle(self, intent: Intent) -> None:
        enter = isinstance(intent, Key) and intent.name in ("return", "enter")
        if enter and pygame.key.get_mods() & pygame.KMOD_SHIFT:
            self._type("\n")
        else:
            super().handle(intent)

    def _takes(self, letter: str) -> bool:
        return letter == "\n" or letter.isprintable()

    def _draw_text(self, box: Box, canvas: Canvas) -> None:
        """Its end is always in view."""
        box, shown = box.cut_bottom(BUTTON_ROOM)[1], f"{self.text}{self._composing}|"
        over = max(0.0, canvas.paragraph_height(shown, box.w, STYLE) - box.h)
        with canvas.clipped(box):
            canvas.paragraph(shown, Box(box.x, box.y - over, box.w, box.h + over), STYLE)
