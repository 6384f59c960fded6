"""A window onto content that is taller than its box."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from game.language import tr
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import Command
from game.ui.widgets import Role, Target, Widget

BAR_WIDTH = 32
LINE = 48
ROW_GAP = 6

T = TypeVar("T")


class Scroller:
    """Keeps the position while the scene is rebuilt."""

    def __init__(self) -> None:
        self.offset = 0.0
        self.box = Box(0, 0, 0, 0)
        self.furthest = 0.0

    def view(self, box: Box, height: float, build: Callable[[Box], Iterable[Widget]]) -> Iterator[Widget]:
        """The widgets that `build` lays out in a box of this height, beside a bar if they need one."""
        self.box, self.furthest = box.inset(-4, 0), max(0.0, height - box.h)
        self.scroll(0)
        bar, beside = box.cut_right(BAR_WIDTH)
        for widget in build(Box(box.x, box.y - self.offset, beside.w if self.furthest else box.w, height)):
            widget.scroller = self
            yield widget
        if self.furthest:
            yield ScrollBar(("scroll", id(self)), bar, name=tr("Scroll bar"), moves=self)

    def rows(
        self, box: Box, things: Sequence[T], step: float, row: Callable[[T, Box], Iterable[Widget]]
    ) -> Iterator[Widget]:
        """A list of any length. Only the rows in view are built, and one beyond for the arrows."""

        def in_view(whole: Box) -> Iterator[Widget]:
            first = max(0, int(self.offset // step) - 1)
            for number, thing in enumerate(things[first : first + int(box.h // step) + 4], first):
                yield from row(thing, Box(whole.x, whole.y + number * step, whole.w, step - ROW_GAP))

        return self.view(box, len(things) * step, in_view)

    def scroll(self, by: float) -> bool:
        before, self.offset = self.offset, max(0.0, min(self.offset + by, self.furthest))
        return self.offset != before

    def reveal(self, box: Box) -> None:
        self.scroll(min(0.0, box.y - 6 - self.box.y) or max(0.0, box.bottom + 6 - self.box.bottom))


@dataclass(eq=False)
class ScrollBar(Target):
    _: KW_ONLY
    moves: Scroller
    role: Role | None = Role.SLIDER
    repeats: bool = True

    @property
    def ready(self) -> bool:
        return True

    @property
    def _thumb_height(self) -> float:
        return max(36.0, self.box.h * self.box.h / (self.box.h + self.moves.furthest))

    def press(self, point: Point | None) -> None:
        if point:
            self.drag(point)

    def drag(self, point: Point) -> bool:
        along = (point[1] - self.box.y - self._thumb_height / 2) / max(1.0, self.box.h - self._thumb_height)
        self.moves.scroll(along * self.moves.furthest - self.moves.offset)
        return True

    def steer(self, command: Command) -> bool:
        by = {Command.UP: -2 * LINE, Command.DOWN: 2 * LINE}.get(command)
        return by is not None and self.moves.scroll(by)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        track = self.box.centred(12, self.box.h)
        top = track.y + (track.h - self._thumb_height) * self.moves.offset / self.moves.furthest
        canvas.frame("ui/bar", track, corner=6, tint="sand")
        canvas.frame("ui/bar", Box(track.x, top, 12, self._thumb_height), corner=6, tint="soft_ink")
        if focused:
            canvas.frame("ui/focus", track.inset(-7, -3), corner=12)
