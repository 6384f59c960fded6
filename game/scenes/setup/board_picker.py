"""Choosing boards that the next town must have."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.assets.neighborhood import Neighborhood
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.scroller import Scroller
from game.ui.widgets import Button, Widget
from game.words import setup as words
from game.words import system

ROW = 64


class BoardPicker(Dialog):
    def __init__(
        self,
        app: App,
        boards: Mapping[str, Neighborhood],
        picked: list[str],
        room: int,
        changed: Callable[[], None],
    ) -> None:
        super().__init__(app, words.PICK_TITLE)
        self._boards = boards
        self._picked = picked
        self._room = room
        self._changed = changed
        self._rows = (len(boards) + 1) // 2
        self._scroller = Scroller()

    def size(self, canvas: Canvas) -> Point:
        return 640, self._rows * ROW + BUTTON_HEIGHT + 16

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        done, above = box.cut_bottom(BUTTON_HEIGHT, 16)
        yield from self._scroller.view(above, self._rows * ROW, self._toggles)
        yield Button("done", done.centred(220, done.h), self.back, system.DONE, primary=True)

    def _toggles(self, box: Box) -> Iterator[Widget]:
        for (id, board), cell in zip(self._boards.items(), box.grid(2, self._rows), strict=False):
            picked = id in self._picked
            full = words.most_boards(self._room) if not picked and len(self._picked) >= self._room else None
            yield Button(
                ("board", id),
                cell.inset(4),
                partial(self._toggle, id),
                board.name,
                icon="check" if picked else None,
                on=picked,
                refusal=full,
            )

    def _toggle(self, id: str) -> None:
        if id in self._picked:
            self._picked.remove(id)
        else:
            self._picked.append(id)
        self._changed()
