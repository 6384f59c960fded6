"""A neighborhood in each of the six ways that it can lie in a town, or an unfinished one as it is painted."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from game.assets.bounded import in_file
from game.assets.tiled.grid import Cell
from game.errors import BadInputError
from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.boards.reading import Reading, read_map
from game.games.hoppers.boards.shelf import board_files
from game.games.hoppers.pieces.board import draw_ground, draw_props
from game.games.hoppers.pieces.lots import building_box, draw_building
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import PROP_SCALE, Town
from game.games.hoppers.setup.lone_board import alone, draw_alone
from game.language import Message, tr
from game.rules.hexes import Hex
from game.scenes.setup.scene import SetupScene
from game.scenes.studio.page import Page
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.scroller import Scroller
from game.ui.text import BODY, FIGURE, LABEL, NAME
from game.ui.widgets import Button, Drawing, Paragraph, Role, Widget

ROW = 54
MOST_MISTAKES = 3
DRAFT_RADIUS = 72


class BoardsPage(Page):
    id, title, icon = "boards", Message("Boards"), "house"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._selected = ""
        self._scroller = Scroller()
        self._files: dict[str, Path] = {}
        self._towns: dict[str, Town] = {}
        """Each board alone, as it was when it last could be read."""
        self._readings: dict[str, Reading] = {}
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
        reading = self._readings.get(self._selected, Reading())
        if problem:
            text = "\n".join([problem, *reading.mistakes[1:MOST_MISTAKES], *reading.warnings[:1]])
            note, view = view.cut_bottom(min(view.h / 2, canvas.paragraph_height(text, view.w) + 12), 6)
            yield Paragraph(note, text, BODY, CENTRE, "bad", CENTRE)
        if reading.draft:
            yield Drawing(partial(_draw_draft, reading.draft, reading.bad_cells, view))
        elif town := self._towns.get(self._selected):
            for turns, cell in enumerate(view.grid(3, 2, 8)):
                yield Drawing(partial(_draw_turn, town, turns, cell))

    def _read(self) -> None:
        pack = self.app.pack
        self._files, self._problems, self._readings = board_files(pack), {}, {}
        for id, path in self._files.items():
            try:
                reading = self._readings[id] = read_map(path, pack)
            except BadInputError as error:
                self._problems[id] = pack.shortened(str(error))
                continue
            if reading.neighborhood:
                self._towns[id] = alone(reading.neighborhood)
            if reading.mistakes:
                self._problems[id] = pack.shortened(in_file(path, reading.mistakes[0]))
        if self._selected not in self._files:
            self._selected = [*self._problems, *filter(self._is_own, self._files), *self._files][0]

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


def _draw_draft(board: Neighborhood, bad_cells: Mapping[Hex, Cell], box: Box, canvas: Canvas) -> None:
    def draw(inner: Canvas) -> None:
        places = [*board.plots, *bad_cells] or [(2, 1)]
        projection = Projection.within(inner.area.inset(20), places, DRAFT_RADIUS)
        inner.picture("hoppers/countryside/meadow", inner.area, fit="cover")
        draw_ground(inner, board.ground, projection)
        draw_props(inner, board.props, projection, PROP_SCALE)
        for place, plot in board.plots.items():
            inner.picture("hoppers/marks/space", projection.cell(place), fit="stretch")
            draw_building(inner, plot.building, building_box(projection, place))
        for place, (column, row) in bad_cells.items():
            around = projection._replace(origin=projection.centre(place), radius=projection.radius * 0.93)
            corners = [around.turned(turns).point((1, 0)) for turns in range(7)]
            inner.plot(corners, "paper", 12)
            inner.plot(corners, "bad", 7)
            tag = Box.around(projection.near(place, 0, 0.7), 84, 32)
            icon, label = tag.inset(8, 3).cut_left(24)
            inner.frame("ui/pill", tag, corner=12, tint="paper")
            inner.picture("ui/icons/warning", icon)
            inner.text(f"{column},{row}", label, FIGURE, align=CENTRE)

    canvas.stamp(canvas.composed(repr((board, bad_cells)), (box.w, box.h), draw, corner=12), box.centre)
