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

NOWHERE = Box(-9, -9, 0, 0)


class Line(NamedTuple):
    text: str
    widget: Widget

    @property
    def target(self) -> Target | None:
        return self.widget if isinstance(self.widget, Target) else None


def lines_of(scene: "Scene") -> list[Line]:
    """Texts side by side make one line, as in a table. What the title or a target says is left out."""
    canvas = scene.app.canvas()
    said = {target: scene.words_for(target) or describe(target) for target in scene.targets}
    rows: list[tuple[Widget, list[str]]] = []
    last: Box | None = None
    for widget in scene.widgets:
        if isinstance(widget, Target) or widget.spoken is not None:
            text = said[widget] if isinstance(widget, Target) else widget.spoken or ""
            rows += [(widget, [line]) for line in text.split("\n") if line]
            last = None
            continue
        for text, box in _texts(widget, canvas):
            if last and _side_by_side(last, box):
                rows[-1][1].append(text)
            else:
                rows.append((widget, [text]))
            last = box
    told = [scene.title, *said.values()]
    return [
        Line(with_commas(row), widget)
        for widget, row in rows
        if widget in said or not any(all(text in words for text in row) for words in told)
    ]


def text_at(scene: "Scene", point: Point) -> str:
    canvas = scene.app.canvas()
    for widget in reversed(scene.widgets):
        if widget.scroller is None or widget.scroller.box.contains(point):
            for text, box in _texts(widget, canvas):
                if box.contains(point):
                    return text
    return ""


def _side_by_side(left: Box, right: Box) -> bool:
    return right.x > left.x and abs(left.centre[1] - right.centre[1]) < min(left.h, right.h) / 4


def _texts(widget: Widget, canvas: Canvas) -> list[tuple[str, Box]]:
    notebook = _Notebook(canvas, canvas.area)
    widget.draw(notebook, False)
    return notebook.texts


class _Notebook(Canvas):
    """A canvas that notes down text and makes no picture."""

    def __init__(self, like: Canvas, area: Box) -> None:
        super().__init__(like.materials, like.scale, area)
        self.texts: list[tuple[str, Box]] = []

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
        inner = _Notebook(self, Box(0, 0, *size))
        draw(inner)
        self.texts += [(text, NOWHERE) for text, _ in inner.texts]
        return pygame.Surface((1, 1))
