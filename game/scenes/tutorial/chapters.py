"""The list of chapters, which is also a tutorial's pause."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.language import Message, tr
from game.scenes.icons import draw_icon
from game.scenes.overlays.settings import SettingsDialog
from game.scenes.tutorial.lesson import Chapter
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.intents import Command
from game.ui.text import BODY, LABEL
from game.ui.widgets import Button, Label, Target, Widget

COLUMNS = 4


@dataclass(eq=False)
class ChapterCard(Target):
    _: KW_ONLY
    chapter: Chapter
    number: int
    sound: str | None = "page"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.frame("ui/button_on" if self.on else "ui/button_hover" if focused else "ui/button", self.box)
        title, picture = self.box.inset(10, 12).cut_bottom(self.box.h * 0.3, 4)
        draw_icon(canvas, self.chapter.picture, picture.centred(picture.h))
        canvas.text(str(self.number), Box(picture.x + 4, picture.y - 4, 30, 32), LABEL.sized(24))
        canvas.paragraph(self.chapter.title(), title, LABEL, align=CENTRE, valign=CENTRE)
        if self.on:
            canvas.picture("ui/icons/play", Box(picture.right - 26, picture.y, 24, 24))
        super().draw(canvas, focused)


class ChapterList(Dialog):
    def __init__(
        self, app: App, chapters: Sequence[Chapter], current: int, begin: Callable[[int], None]
    ) -> None:
        super().__init__(app, Message("Chapters"))
        self._chapters = chapters
        self._current = current
        self._begin = begin
        self._rows = math.ceil(len(chapters) / COLUMNS)

    def size(self, canvas: Canvas) -> Point:
        growth = (1 + canvas.text_scale) / 2
        return 860 * growth, (160 * self._rows + 50) * growth + BUTTON_HEIGHT

    def default_focus(self) -> Target | None:
        return self.target("carry on")

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        buttons, box = box.cut_bottom(BUTTON_HEIGHT, 6)
        note, box = box.cut_bottom(30 * canvas.text_scale, 6)
        for index, (chapter, cell) in enumerate(
            zip(self._chapters, box.grid(COLUMNS, self._rows, 10), strict=False)
        ):
            choose = partial(self._choose, index)
            yield ChapterCard(
                ("chapter", index),
                cell,
                choose,
                name=chapter.title(),
                chapter=chapter,
                number=index + 1,
                on=index == self._current,
            )
        yield Label(
            note, tr("If you leave, we will go on from this chapter next time."), BODY, CENTRE, "soft_ink"
        )
        leave, settings, carry_on = buttons.columns(3, 10)
        yield Button("leave", leave, self.app.unwind, tr("Leave"), icon="menu")
        yield Button(
            "settings",
            settings,
            lambda: self.app.push(SettingsDialog(self.app)),
            tr("Settings"),
            icon="settings",
        )
        yield Button(
            "carry on", carry_on, self.back, tr("Carry on"), icon="play", primary=True, shortcut=Command.PAUSE
        )

    def _choose(self, index: int) -> None:
        self.app.pop()
        self._begin(index)
