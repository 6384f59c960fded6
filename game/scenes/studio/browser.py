"""Finding a file or a folder by pressing alone."""

import math
import os
import string
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.assets.pack import PICTURE_SUFFIXES, is_litter
from game.language import tr, tr_as
from game.scenes.studio.thumbnails import Thumbnails
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.scroller import Scroller
from game.ui.text import BODY, NAME, SMALL
from game.ui.widgets import Button, Drawing, Panel, Paragraph, Role, Target, Widget

BUTTONS, TILES = (3, 52), (6, 132)
"""How many columns, and the height of a row."""
SPARE_ROWS = 2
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
        self._layout = BUTTONS
        self._thumbnails = Thumbnails(app.pack) if PICTURE_SUFFIXES[0] in suffixes else None
        self._enter(start)

    def close(self) -> None:
        if self._thumbnails:
            self._thumbnails.close()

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
        yield Button(
            "home", home, partial(self._enter, Path.home()), tr_as("the user's folder", "Home"), icon="house"
        )
        yield Paragraph(place, str(self.folder), BODY.sized(16), colour="soft_ink", valign=CENTRE)
        if self._takes_folder:
            use, box = box.cut_bottom(BUTTON_HEIGHT, 10)
            choose = partial(self._choose, self.folder)
            yield Button(
                "use", use.centred(280, use.h), choose, tr("Use this folder"), icon="check", primary=True
            )
        yield Panel(box, "ui/inset")
        self._layout = TILES if self._thumbnails and self._files else BUTTONS
        rows = math.ceil((len(self._folders) + len(self._files)) / self._layout[0])
        if not rows:
            yield Paragraph(
                box, tr("Nothing in this folder can be chosen."), BODY, CENTRE, "soft_ink", CENTRE
            )
        yield from self._scroller.view(box.inset(10), rows * self._layout[1], self._entries)

    def _entries(self, box: Box) -> Iterator[Widget]:
        entries, (columns, row) = self._folders + self._files, self._layout
        first = max(0, int(self._scroller.offset / row) - SPARE_ROWS)
        last = int((self._scroller.offset + self._scroller.box.h) / row) + SPARE_ROWS
        if self._thumbnails:
            self._thumbnails.cancel_orders()
        for index in range(first * columns, min(len(entries), last * columns)):
            path, is_folder, width = entries[index], index < len(self._folders), box.w / columns
            name, press = path.name or str(path), partial(self._enter if is_folder else self._choose, path)
            cell = Box(box.x + index % columns * width, box.y + index // columns * row, width, row).inset(3)
            if self._layout is TILES:
                yield Drawing(partial(self._draw_tile, path, is_folder, cell), live=True)
                role = Role.BUTTON if is_folder else Role.PICTURE
                yield Target(("entry", name), cell, press, tip=name, role=role, sound="click")
            else:
                icon = "folder" if is_folder else "brush"
                yield Button(("entry", name), cell, press, name, icon=icon, style=NAME.sized(16), tip=name)

    def _draw_tile(self, path: Path, is_folder: bool, box: Box, canvas: Canvas) -> None:
        if not (self._thumbnails and self._scroller.box.overlaps(box)):
            return
        caption, stage = box.inset(8).cut_bottom(24, 2)
        canvas.frame("ui/panel", box)
        canvas.text(path.name or str(path), caption.moved(0, -2), SMALL, align=CENTRE)
        if is_folder:
            canvas.picture("ui/icons/folder", stage.inset(10))
        elif thumbnail := self._thumbnails.get(path, (canvas.pixels(stage.w), canvas.pixels(stage.h))):
            canvas.stamp(thumbnail, stage.centre)
        else:
            canvas.picture("ui/icons/brush", stage.inset(22), opacity=0.3)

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
