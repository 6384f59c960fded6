"""The figures behind the result, for whoever wants them."""

from collections.abc import Callable, Iterator
from functools import partial

from game.language import Message, tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.statistics import Row, Statistics
from game.scenes.overlays.code_card import show_code
from game.scenes.scoring.charts import draw_dice_charts, draw_score_chart
from game.scenes.scoring.spoken import dice_chart_words, score_chart_words, table_words
from game.scenes.scoring.tables import draw_table
from game.scenes.table.viewer import ViewerScene
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Dialog
from game.ui.text import SMALL
from game.ui.widgets import Button, Drawing, Paragraph, Role, Widget

TABS = {
    "scores": Message("Scores"),
    "chart": Message("Chart"),
    "statistics": Message("Statistics"),
    "dice": Message("Dice"),
}


class Details(Dialog):
    def __init__(self, app: App, match: Match, statistics: Statistics) -> None:
        super().__init__(app, tr("How the game went"))
        self._match = match
        self._page = "scores"
        sources = GAMES[match.game].score_sources(match.state)
        self._pages: dict[str, Callable[[Canvas, Box], None]] = {
            "scores": partial(draw_table, match=match, rows=sources, totals=True),
            "chart": partial(draw_score_chart, match=match, statistics=statistics),
        }
        self._words = {
            "scores": table_words(match, [*sources, Row(tr("Total"), match.state.scores())]),
            "chart": score_chart_words(match, statistics),
        }
        if tallies := statistics.rows():
            self._words["statistics"] = table_words(match, tallies)
            self._pages["statistics"] = partial(draw_table, match=match, rows=tallies)
        if dice := statistics.dice_charts():
            self._words["dice"] = dice_chart_words(dice)
            self._pages["dice"] = partial(draw_dice_charts, charts=dice)

    def size(self, canvas: Canvas) -> Point:
        return 1160, 680

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        app, match = self.app, self._match
        side, page = box.cut_left(210, 14)
        tabs = side.cut_top(len(TABS) * 58)[0].rows(len(TABS), 8)
        for id, tab in zip(self._pages, tabs, strict=False):
            turn = partial(setattr, self, "_page", id)
            yield Button(id, tab, turn, TABS[id](), on=id == self._page, sound="page", role=Role.TAB)
        watch, code = side.cut_bottom(108)[0].rows(2, 8)
        yield Button(
            "watch",
            watch,
            lambda: app.push(ViewerScene(app, match, results=app.pop)),
            tr("Watch again"),
            icon="eye",
        )
        yield Button("code", code, partial(show_code, app, match), tr("Game code"), icon="shuffle")
        if options := GAMES[match.game].family.in_play(match.setup, match.seats):
            note, page = page.cut_bottom(54, 2)
            yield Paragraph(note, " · ".join(options), SMALL.sized(16), CENTRE, "soft_ink", CENTRE)
        yield Drawing(lambda canvas: self._pages[self._page](canvas, page), spoken=self._words[self._page])
