"""Choosing the language. Each is listed under its own name, for somebody who cannot read the present one."""

from collections.abc import Iterator
from functools import partial

from game.assets.languages import OWN_NAMES, offered, own_name
from game.language import current_language, tr
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.text import HEADING
from game.ui.widgets import Button, Target, Widget

CELL_WIDTH, CELL_HEIGHT, GAP = 280, 76, 12


def language_button(app: App, box: Box) -> Button:
    """The globe is what finds it."""
    label = OWN_NAMES.get(current_language().code) or tr("Language")
    return Button(
        "language", box, lambda: app.push(LanguagePicker(app)), label, icon="globe", name=tr("Language")
    )


class LanguagePicker(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Language"))
        self._names = {code: own_name(code, app.pack) for code in offered(app.pack)}
        self._columns = 2 if len(self._names) <= 10 else 4
        self._rows = -(-len(self._names) // self._columns)

    def size(self, canvas: Canvas) -> Point:
        return self._columns * (CELL_WIDTH + GAP), self._rows * (CELL_HEIGHT + GAP) - GAP

    def default_focus(self) -> Target | None:
        return self.target(("language", current_language().code)) or super().default_focus()

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        cells = box.grid(self._columns, self._rows, GAP)
        for (code, name), cell in zip(self._names.items(), cells, strict=False):
            chosen = code == current_language().code
            icon = "check" if chosen else None
            yield Button(
                ("language", code),
                cell,
                partial(self._choose, code),
                name,
                icon=icon,
                on=chosen,
                style=HEADING,
            )

    def _choose(self, code: str) -> None:
        self.app.settings.language = code
        self.app.use_language(code)
        self.app.pop()
        self.app.settings_changed()
