"""Widgets that hold a value."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from game.language import tr
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.intents import Command
from game.ui.text import LABEL
from game.ui.widgets import Role, Target

ARROW_WIDTH = 32
SLIDER_STEPS = 20

T = TypeVar("T")


@dataclass(eq=False)
class Chooser(Target):
    """One of a few values. Pressing takes the next one; the left arrow takes the one before."""

    _: KW_ONLY
    label: str
    on_previous: Callable[[], object]
    role: Role | None = Role.CHOOSER
    repeats: bool = True
    sound: str | None = "click"

    @property
    def spoken_name(self) -> str:
        return super().spoken_name or self.label

    @property
    def spoken_state(self) -> str:
        return self.label

    def press(self, point: Point | None) -> None:
        if point and point[0] < self.box.x + ARROW_WIDTH + 4:
            self.on_previous()
        else:
            super().press(point)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.frame("ui/button_hover" if focused else "ui/button", self.box)
        left, rest = self.box.cut_bottom(5)[1].cut_left(ARROW_WIDTH)
        right, middle = rest.cut_right(ARROW_WIDTH)
        canvas.picture("ui/icons/left", left.centred(18).moved(2, 0))
        canvas.picture("ui/icons/right", right.centred(18).moved(-2, 0))
        canvas.text(self.label, middle.inset(-2, 2), LABEL.sized(17), align=CENTRE)
        super().draw(canvas, focused)


def chooser(
    id: Hashable,
    box: Box,
    labels: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    tip: str = "",
    name: str = "",
) -> Chooser:
    values = list(labels)

    def step(by: int) -> None:
        choose(values[(values.index(value) + by) % len(values)])

    return Chooser(
        id, box, lambda: step(1), on_previous=lambda: step(-1), label=labels[value], tip=tip, name=name
    )


@dataclass(eq=False)
class Slider(Target):
    _: KW_ONLY
    value: float
    """From 0 to 1."""
    on_change: Callable[[float], object]
    steps: int = SLIDER_STEPS
    stride: int = 1
    """How many steps an arrow moves."""
    role: Role | None = Role.SLIDER
    repeats: bool = True

    @property
    def ready(self) -> bool:
        return True

    @property
    def spoken_state(self) -> str:
        return tr("{percent}%", percent=round(self.value * 100))

    @property
    def _track(self) -> Box:
        return self.box.centred(self.box.w - 32, 12)

    def press(self, point: Point | None) -> None:
        if point:
            self.drag(point)

    def drag(self, point: Point) -> bool:
        self._set((point[0] - self._track.x) / self._track.w)
        return True

    def steer(self, command: Command) -> bool:
        if sideways := command in (Command.LEFT, Command.RIGHT):
            self._set(self.value + (self.stride if command is Command.RIGHT else -self.stride) / self.steps)
        return sideways

    def draw(self, canvas: Canvas, focused: bool) -> None:
        track = self._track
        canvas.frame("ui/bar", track, corner=6, tint="sand")
        canvas.frame("ui/bar", track._replace(w=max(12, track.w * self.value)), corner=6, tint="good")
        canvas.picture("ui/knob", Box.around(track.at(self.value, 0.5), 28))
        super().draw(canvas, focused)

    def _set(self, value: float) -> None:
        value = round(max(0.0, min(value, 1.0)) * self.steps) / self.steps
        if value != self.value:
            self.on_change(value)
