"""Choosing who plays a seat: a person, or the computer at some level."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from game.bots.interface import LADDER, Level
from game.language import tr
from game.match.seats import player_kind
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import RIGHT, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.text import LABEL
from game.ui.widgets import Button, Label, Target, Widget

NAMED: tuple[Level, ...] = "easy", "normal", "hard"
LINE = 30


class SeatPicker(Dialog):
    def __init__(self, app: App, current: Level | None, choose: Callable[[Level | None], object]) -> None:
        super().__init__(app, tr("Who plays this seat?"))
        self._current = current
        self._choose = choose

    def size(self, canvas: Canvas) -> Point:
        return 720 * (1 + canvas.text_scale) / 2, 3 * (BUTTON_HEIGHT + LINE * canvas.text_scale) + 50

    def default_focus(self) -> Target | None:
        return self.target(("plays", self._current)) or super().default_focus()

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        line = LINE * canvas.text_scale
        person, box = box.cut_top(BUTTON_HEIGHT, 14)
        heading, box = box.cut_top(line, 4)
        named, box = box.cut_top(BUTTON_HEIGHT, 14)
        ladder_heading, box = box.cut_top(line, 4)
        ladder, ends = box.cut_top(BUTTON_HEIGHT, 2)
        yield self._button(person, None, player_kind(None))
        yield Label(heading, tr("Or the computer"), LABEL, spoken="")
        for level, cell in zip(NAMED, named.columns(len(NAMED), 8), strict=True):
            yield self._button(cell, level, player_kind(level))
        yield Label(ladder_heading, tr("Or the computer, in ten small steps"), LABEL)
        for number, (level, cell) in enumerate(zip(LADDER, ladder.columns(len(LADDER), 6), strict=True), 1):
            yield self._button(cell, level, str(number))
        gentlest, strongest = ends.cut_top(line)[0].columns(2)
        yield Label(gentlest, tr("1 is just learning"), colour="soft_ink")
        yield Label(strongest, tr("10 is the very best"), align=RIGHT, colour="soft_ink")

    def _button(self, box: Box, kind: Level | None, label: str) -> Button:
        pick = partial(self._pick, kind)
        return Button(("plays", kind), box, pick, label, name=player_kind(kind), on=kind == self._current)

    def _pick(self, kind: Level | None) -> None:
        self.app.pop()
        self._choose(kind)


def seat_button(
    app: App,
    id: Hashable,
    box: Box,
    name: str,
    current: Level | None,
    choose: Callable[[Level | None], object],
) -> Button:
    """Says who plays a seat, and opens the picker."""
    return Button(
        id,
        box,
        lambda: app.push(SeatPicker(app, current, choose)),
        player_kind(current),
        icon="computer" if current else None,
        style=LABEL.sized(17),
        name=tr("{name}: {kind}", name=name, kind=player_kind(current)),
        tip=tr("Choose a person or the computer"),
    )
