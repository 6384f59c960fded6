"""Overlays: a paper panel over a dimmed scene."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.language import Message, tr
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.scene import Person, Scene
from game.ui.text import BODY, HEADING
from game.ui.widgets import Announcement, Button, Drawing, Label, Panel, Paragraph, Widget

MARGIN = 28
TITLE_HEIGHT = 44
BUTTON_HEIGHT = 52
FURNITURE = Box(0, 0, 2 * MARGIN, 2 * MARGIN + TITLE_HEIGHT)
"""What the panel adds around its contents."""


class Dialog(Scene):
    covers = False

    def __init__(self, app: App, title: str | Message | Callable[[], str]) -> None:
        """One under which the language can change gives a function for its title."""
        super().__init__(app)
        self._title = title
        self.title = title() if callable(title) else title
        self.panel = Box(0, 0, 0, 0)
        self._opened_for = app.scene.seat_to_play if app.scenes else None

    @property
    def seat_to_play(self) -> Person | None:
        """A dialog over the table may be part of a move."""
        return self._opened_for

    def language_changed(self) -> None:
        super().language_changed()
        if callable(self._title):
            self.title = self._title()

    def size(self, canvas: Canvas) -> Point:
        """The room that the contents would like. They get less in a small window."""
        raise NotImplementedError

    def contents(self, canvas: Canvas, box: Box) -> Iterable[Widget]:
        raise NotImplementedError

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        w, h = self.size(canvas)
        room = canvas.area.inset(12)
        self.panel = room.centred(min(w + FURNITURE.w, room.w), min(h + FURNITURE.h, room.h))
        heading, body = self.panel.inset(MARGIN).moved(0, -10).cut_top(TITLE_HEIGHT, 8)
        yield Drawing(lambda canvas: canvas.wash(canvas.area, opacity=0.55))
        yield Panel(self.panel)
        yield Label(heading.inset(40, 0), self.title, HEADING.sized(28), CENTRE)
        yield from self.contents(canvas, body._replace(h=body.h + 8))
        corner = Box(self.panel.right - 56, self.panel.y + 14, 42, 44)
        yield Button("close", corner, self.back, icon="close", tip=tr("Close"))

    def press_nothing(self, point: Point) -> None:
        if not self.panel.contains(point):
            self.back()


class Answer(NamedTuple):
    label: str
    action: Callable[[], object] | None = None
    primary: bool = False


class Question(Dialog):
    """A few sentences and a row of answers. Any answer closes it first."""

    WIDTH = 540
    STYLE = BODY.sized(19)

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(app, title)
        self.text = text
        self.answers = answers

    def size(self, canvas: Canvas) -> Point:
        width = max(self.WIDTH, 210 * len(self.answers)) * canvas.text_scale
        return width, canvas.paragraph_height(self.text, width, self.STYLE) + 24 + BUTTON_HEIGHT

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        row, above = box.cut_bottom(BUTTON_HEIGHT, 16)
        yield Announcement(self.text)
        yield Paragraph(above, self.text, self.STYLE, CENTRE)
        row = row.centred(min(row.w, 280 * len(self.answers)), row.h)
        for index, (answer, cell) in enumerate(
            zip(self.answers, row.columns(len(self.answers), 14), strict=True)
        ):
            yield Button(
                ("answer", index), cell, partial(self._answer, answer), answer.label, primary=answer.primary
            )

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.action:
            answer.action()
