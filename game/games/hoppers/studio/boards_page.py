"""A neighborhood in each of the six ways that it can lie in a town."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.assets.bounded import in_file
from game.errors import BadInputError
from game.games.hoppers.boards.reading import board_files, read_neighborhood
from game.games.hoppers.pieces.town import Town
from game.games.hoppers.setup.lone_board import alone, draw_alone
from game.language import Message, tr
from game.scenes.setup.scene import SetupScene
from game.scenes.studio.page import Page
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.scroller import Scroller
from game.ui.text import BODY, FIGURE, LABEL, NAME
from game.ui.widgets import Button, Drawing, Paragraph, Role, Widget

ROW = 54


class BoardsPage(Page):
    id, title, icon = "boards", Message("Boards"), "house"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._selected = ""
        self._scroller = Scroller()
        self._files: dict[str, Path] = {}
        self._towns: dict[str, Town] = {}
        """Each board alone, as it was when it last could be read."""
        self._problems: dict[str, str] = {}

    def assets_changed(self) -> None:
        self._files = {}

    def widgets(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        if not self._files:
            self._read()
        side, view = box.cut_left(240, 14)
        play, shelf = side.cut_bottom(56, 10)
        problem = self._problems.get(self._selected)
        yield from self._scroller.view(shelf, len(self._files) * ROW, self._list)
        yield Button(
            "play map", play, self._play, tr("Play this map"), icon="play", primary=True, refusal=problem
        )
        if problem:
            note, view = view.cut_bottom(70, 6)
            yield Paragraph(note, problem, BODY, CENTRE, "bad", CENTRE)
        if town := self._towns.get(self._selected):
            for turns, cell in enumerate(view.grid(3, 2, 8)):
                yield Drawing(partial(_draw_turn, town, turns, cell))

    def _read(self) -> None:
        pack = self.app.pack
        self._files, self._problems = board_files(pack), {}
        for id, path in self._files.items():
            try:
                board = read_neighborhood(path, pack)
                self._towns[id] = alone(board)
                if board.problem:
                    self._problems[id] = pack.shortened(in_file(path, board.problem))
            except BadInputError as error:
                self._problems[id] = pack.shortened(str(error))
        if self._selected not in self._files:
            self._selected = next(filter(self._is_own, self._files), next(iter(self._files)))

    def _is_own(self, id: str) -> bool:
        own = self.app.pack.own
        return own is not None and self._files[id].is_relative_to(own.root)

    def _list(self, box: Box) -> Iterator[Widget]:
        for (id, path), row in zip(self._files.items(), box.rows(len(self._files)), strict=True):
            name = self._towns[id].districts[0].name if id in self._towns else path.name
            yield Button(
                ("board", id),
                row.inset(0, 3),
                partial(setattr, self, "_selected", id),
                name,
                icon="warning" if id in self._problems else "brush" if self._is_own(id) else None,
                on=id == self._selected,
                role=Role.TAB,
                style=LABEL if name.isascii() else NAME,
                tip=f"{name}\n{self.app.pack.shortened(str(path))}",
            )

    def _play(self) -> None:
        self.app.push(SetupScene(self.app, "hoppers", [self._selected]))


def _draw_turn(town: Town, turns: int, box: Box, canvas: Canvas) -> None:
    draw_alone(canvas, box, town, turns)
    tag = Box(box.x + 8, box.y + 8, 56, 26)
    canvas.frame("ui/pill", tag, corner=10, tint="paper")
    canvas.text(f"{60 * turns}°", tag.inset(4, 2), FIGURE, align=CENTRE)
