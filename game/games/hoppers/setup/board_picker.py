"""Choosing boards that the next town must have."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.boards.town_planner import other_shape
from game.games.hoppers.pieces.town import Town
from game.games.hoppers.setup.lone_board import alone, draw_alone
from game.language import tr, tr_count
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.scroller import Scroller
from game.ui.widgets import Button, Target, Widget

ROW, COLUMNS, CELL_WIDTH = 254, 3, 270
NAME_HEIGHT = 38
WIDEST_TURN = 2


@dataclass(eq=False)
class BoardButton(Button):
    _: KW_ONLY
    town: Town

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.frame(self._face(focused), self.box)
        name, picture = self.box.inset(9).cut_bottom(NAME_HEIGHT)
        draw_alone(canvas, picture, self.town, WIDEST_TURN)
        canvas.text(self.label, name, self.style, align=CENTRE, colour="soft_ink" if self.refusal else "ink")
        if self.on:
            canvas.picture("ui/icons/check", Box(picture.right - 46, picture.y + 6, 40, 40))
        Target.draw(self, canvas, focused)


class BoardPicker(Dialog):
    def __init__(
        self,
        app: App,
        boards: Mapping[str, Neighborhood],
        picked: list[str],
        room: int,
        changed: Callable[[], None],
    ) -> None:
        super().__init__(app, tr("Boards that must be in the town"))
        self._boards = boards
        self._towns = {id: alone(board) for id, board in boards.items()}
        self._picked = picked
        self._room = room
        self._changed = changed
        self._rows = math.ceil(len(boards) / COLUMNS)
        self._scroller = Scroller()

    def size(self, canvas: Canvas) -> Point:
        return COLUMNS * CELL_WIDTH, self._rows * ROW + BUTTON_HEIGHT + 16

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        done, above = box.cut_bottom(BUTTON_HEIGHT, 16)
        yield from self._scroller.view(above, self._rows * ROW, self._toggles)
        yield Button("done", done.centred(220, done.h), self.back, tr("Done"), primary=True)

    def _toggles(self, box: Box) -> Iterator[Widget]:
        for (id, board), cell in zip(self._boards.items(), box.grid(COLUMNS, self._rows), strict=False):
            picked = id in self._picked
            yield BoardButton(
                ("board", id),
                cell.inset(4),
                partial(self._toggle, id),
                board.name,
                on=picked,
                refusal=None if picked else self._refusal(board),
                town=self._towns[id],
            )

    def _refusal(self, board: Neighborhood) -> str | None:
        alike = [id for id, other in self._boards.items() if other.plots.keys() == board.plots.keys()]
        if len(self._picked) >= self._room:
            return tr_count(
                "This town has room for {count} board.", "This town has room for {count} boards.", self._room
            )
        if self._picked and self._picked[0] not in alike:
            return other_shape(board.name, self._boards[self._picked[0]].name)
        return None

    def _toggle(self, id: str) -> None:
        if id in self._picked:
            self._picked.remove(id)
        else:
            self._picked.append(id)
        self._changed()
