"""Finding a file or a folder by pressing alone."""

import math
import os
import string
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.assets.pack import is_litter
from game.language import tr
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.scroller import Scroller
from game.ui.text import BODY, NAME
from game.ui.widgets import Button, Panel, Paragraph, Widget

COLUMNS, ROW = 3, 52
SPARE_ROWS = 3
"""Only rows this near the view are built, so that a folder of thousands opens at once."""


class Browser(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        start: Path,
        suffixes: Sequence[str],
        chosen: Callable[[Path], object],
        *,
        takes_folder: bool = False,
    ) -> None:
        super().__init__(app, title)
        self.folder = start
        self._suffixes = suffixes
        self._chosen = chosen
        self._takes_folder = takes_folder
        self._folders: list[Path] = []
        self._files: list[Path] = []
        self._scroller = Scroller()
        self._enter(start)

    def size(self, canvas: Canvas) -> Point:
        return 940, 540

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        bar, box = box.cut_top(48, 10)
        up, bar = bar.cut_left(110, 8)
        home, place = bar.cut_left(130, 14)
        at_top = tr("There is no folder above this one.") if self.folder == self.folder.parent else None
        yield Button(
            "up",
            up,
            partial(self._enter, self.folder.parent),
            tr("Up"),
            icon="up",
            repeats=True,
            refusal=at_top,
        )
        yield Button("home", home, partial(self._enter, Path.home()), tr("Home"), icon="house")
        yield Paragraph(place, str(self.folder), BODY.sized(16), colour="soft_ink", valign=CENTRE)
        if self._takes_folder:
            use, box = box.cut_bottom(BUTTON_HEIGHT, 10)
            choose = partial(self._choose, self.folder)
            yield Button(
                "use", use.centred(280, use.h), choose, tr("Use this folder"), icon="check", primary=True
            )
        yield Panel(box, "ui/inset")
        rows = math.ceil((len(self._folders) + len(self._files)) / COLUMNS)
        if not rows:
            yield Paragraph(
                box, tr("Nothing in this folder can be chosen."), BODY, CENTRE, "soft_ink", CENTRE
            )
        yield from self._scroller.view(box.inset(10), rows * ROW, self._entries)

    def _entries(self, box: Box) -> Iterator[Widget]:
        entries, width = self._folders + self._files, box.w / COLUMNS
        first = max(0, int(self._scroller.offset / ROW) - SPARE_ROWS)
        last = int((self._scroller.offset + self._scroller.box.h) / ROW) + SPARE_ROWS
        for index in range(first * COLUMNS, min(len(entries), last * COLUMNS)):
            path, is_folder = entries[index], index < len(self._folders)
            yield Button(
                ("entry", path.name or str(path)),
                Box(box.x + index % COLUMNS * width, box.y + index // COLUMNS * ROW, width, ROW).inset(3),
                partial(self._enter if is_folder else self._choose, path),
                path.name or str(path),
                icon="folder" if is_folder else "brush",
                style=NAME.sized(16),
                tip=path.name,
            )

    def _enter(self, folder: Path) -> None:
        try:
            entries = [entry for entry in folder.iterdir() if not is_litter(entry.name)]
        except OSError as error:
            self.app.refuse(tr("{path}: cannot be opened ({cause})", path=folder, cause=error.strerror))
            return
        entries.sort(key=lambda entry: entry.name.casefold())
        folders = {entry: None for entry in entries if os.path.isdir(entry)}  # noqa: PTH112 - never raises
        self.folder, self._scroller.offset = folder, 0
        self._folders = [*_other_drives(folder), *folders]
        self._files = [
            each for each in entries if each.suffix.lower() in self._suffixes and each not in folders
        ]

    def _choose(self, path: Path) -> None:
        self.app.pop()
        self._chosen(path)


def _other_drives(folder: Path) -> list[Path]:
    if sys.platform != "win32" or folder != folder.parent:
        return []
    drives = (Path(f"{letter}:\\") for letter in string.ascii_uppercase)
    return [drive for drive in drives if drive != folder and os.path.isdir(drive)]  # noqa: PTH112
