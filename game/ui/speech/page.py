"""All that a scene shows, as lines to read out. Its text is found by letting it draw."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, NamedTuple, TypeVarTuple

import pygame

from game.language import with_commas
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.speech.wording import describe
from game.ui.widgets import Target, Widget

if TYPE_CHECKING:
    from game.ui.scene import Scene

Arguments = TypeVarTuple("Arguments")


class Line(NamedTuple):
    text: str
    target: Target | None = None


def lines_of(scene: "Scene") -> list[Line]:
    """Texts side by side make one line, as in a table. What the title or a target says is left out."""
    canvas = scene.app.canvas()
    rows: list[Line | list[str]] = []
    last: Box | None = None
    for widget in scene.widgets:
        if isinstance(widget, Target):
            rows.append(Line(scene.words_for(widget) or describe(widget), widget))
            last = None
            continue
        for text, box in _texts(widget, canvas):
            if last and _side_by_side(last, box) and isinstance(row := rows[-1], list):
                row.append(text)
            else:
                rows.append([text])
            last = box
    told = [scene.title, *(row.text for row in rows if isinstance(row, Line))]
    return [
        row if isinstance(row, Line) else Line(with_commas(row))
        for row in rows
        if isinstance(row, Line) or not any(all(text in words for text in row) for words in told)
    ]


def _side_by_side(left: Box, right: Box) -> bool:
    return right.x > left.x and abs(left.centre[1] - right.centre[1]) < min(left.h, right.h) / 4


def _texts(widget: Widget, canvas: Canvas) -> list[tuple[str, Box]]:
    notebook = _Notebook(canvas, canvas.area, [])
    widget.draw(notebook, False)
    return notebook.texts


class _Notebook(Canvas):
    """A canvas that notes down text and makes no picture."""

    def __init__(self, like: Canvas, area: Box, texts: list[tuple[str, Box]]) -> None:
        super().__init__(like.materials, like.scale, area)
        self.texts = texts

    def text(self, text: str, box: Box, *style: object, **look: object) -> None:
        if any(map(str.isalnum, text)):
            self.texts.append((" ".join(text.split()), box))

    paragraph = text

    def memo(self, key: Hashable, draw: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        draw(*arguments)

    def cached(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        return pygame.Surface((1, 1))

    def composed(
        self, key: Hashable, size: Point, draw: Callable[[Canvas], None], **look: object
    ) -> pygame.Surface:
        draw(_Notebook(self, Box(0, 0, *size), self.texts))
        return pygame.Surface((1, 1))
