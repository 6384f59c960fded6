"""Typing several lines."""

import re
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
LONGEST_WORD = 20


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
        """An arrow that cannot move the cursor leads to the drawn keys and the buttons."""
        before, after = self._halves()
        match intent:
            case Key("return" | "enter") if pygame.key.get_mods() & pygame.KMOD_SHIFT:
                self._type("\n")
            case Key("left") if before and not self._on_drawn_keys:
                self._change(before[:-1], before[-1] + after)
            case Key("right") if after and not self._on_drawn_keys:
                self._change(before + after[0], after[1:])
            case Key("home"):
                self._change("", self.text)
            case Key("end"):
                self._change(self.text, "")
            case Key("delete"):
                self._change(before, after[1:])
            case _:
                super().handle(intent)

    def _takes(self, letter: str) -> bool:
        return letter == "\n" or letter.isprintable()

    def _draw_text(self, box: Box, canvas: Canvas) -> None:
        """The cursor is always in view."""
        box, (before, after) = box.cut_bottom(BUTTON_ROOM)[1], self._halves()
        before += f"{self._composing}|"
        word = re.split(r"\s", after)[0][:LONGEST_WORD]  # It may carry the cursor to the next line.
        over = max(0.0, canvas.paragraph_height(before + word, box.w, STYLE) - box.h)
        height = canvas.paragraph_height(before + after, box.w, STYLE)
        with canvas.clipped(box):
            canvas.paragraph(before + after, Box(box.x, box.y - over, box.w, height), STYLE)
