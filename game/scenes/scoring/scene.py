"""The scores counted up source by source, then the winner."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.language import Message, tr
from game.match.daily import daily_verdict
from game.match.games import GAMES
from game.match.match import Match
from game.match.progress import statistics_of
from game.scenes.match_scene import MatchScene
from game.scenes.overlays.code_card import show_code
from game.scenes.scoring.charts import draw_dice_charts, draw_score_chart
from game.scenes.scoring.tables import draw_table
from game.scenes.table.viewer import ViewerScene
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.effects import drift
from game.ui.motion import Beat, Script, Timeline, phase
from game.ui.text import DISPLAY, HEADING
from game.ui.widgets import Backdrop, Button, Drawing, Panel, Role, Target, Widget

CONFETTI = [f"ceremony/confetti_{number}" for number in range(1, 5)]
TABS = {
    "scores": Message("Scores"),
    "chart": Message("Chart"),
    "statistics": Message("Statistics"),
    "dice": Message("Dice"),
}
SECONDS_A_ROW = 0.55
DROP_SECONDS = 0.4


class ScoringScene(MatchScene):
    music = "menu"

    def __init__(self, app: App, match: Match, rematch: Callable[[], None]) -> None:
        super().__init__(app)
        self.match = match
        self.announced = False
        self._announced_at = 0.0
        assert match.state.winner is not None
        self._winner = match.state.winner
        self._rematch = rematch
        self._rows = GAMES[match.game].score_sources(match.state)
        self._statistics = statistics = statistics_of(match)
        self._counted = 0
        self._page = "scores"
        self._pages: dict[str, Callable[[Canvas, Box], None]] = {
            "scores": self._draw_scores,
            "chart": partial(draw_score_chart, match=match, statistics=statistics),
        }
        if tallies := statistics.rows():
            self._pages["statistics"] = partial(draw_table, match=match, rows=tallies)
        if dice := statistics.dice_charts():
            self._pages["dice"] = partial(draw_dice_charts, charts=dice)
        self._timeline = Timeline(app.audio.play)
        self._timeline.add(self._count_up())

    @property
    def hurried(self) -> bool:
        return self._timeline.busy

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._timeline.advance(seconds, self.app.pace):
            self.refresh()

    @property
    def skippable(self) -> bool:
        return self._timeline.busy

    def skip(self) -> None:
        self._timeline.skip()
        self.refresh()

    def back(self) -> None:
        if self.skippable:
            self.skip()
        else:
            super().back()

    def default_focus(self) -> Target | None:
        return self.target("scores")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        area = canvas.area.centred(canvas.area.w, min(canvas.area.h, 820)).inset(16, 12)
        right, stage = area.cut_right(min(area.w * 0.63, 900), 12)
        footer, right = right.cut_bottom(56, 8)
        tabs, page = right.cut_top(46, 6)
        yield Backdrop("ceremony/backdrop")
        yield Drawing(partial(self._draw_stage, stage), live=True)
        yield Panel(page)
        yield Drawing(lambda canvas: self._pages[self._page](canvas, page.inset(18, 16).moved(0, -2)))
        if not self.announced:
            return
        for id, tab in zip(self._pages, tabs.columns(len(self._pages), 6), strict=True):
            turn = partial(setattr, self, "_page", id)
            yield Button(id, tab, turn, TABS[id](), on=id == self._page, sound="page", role=Role.TAB)
        menu, code, watch, rematch = footer.columns(4, 10)
        yield Button("menu", menu, self.app.unwind, tr("Main menu"), icon="menu")
        yield Button("code", code, partial(show_code, self.app, self.match), tr("Game code"), icon="shuffle")
        yield Button("watch", watch, self._watch, tr("Watch again"), icon="eye")
        yield Button(
            "rematch",
            rematch,
            self._rematch,
            tr("Rematch"),
            icon="play",
            primary=True,
            tip=tr("The same players again. The next one goes first."),
        )

    def _watch(self) -> None:
        self.app.push(ViewerScene(self.app, self.match))

    def _count_up(self) -> Script:
        yield Beat(0.7)
        while self._counted < len(self._rows):
            self._counted += 1
            yield Beat(SECONDS_A_ROW, sound="tally")
        yield Beat(0.4)
        self.announced, self._announced_at = True, self.clock
        yield Beat(0.05, sound="fanfare")

    def _draw_scores(self, canvas: Canvas, box: Box) -> None:
        crowned = self._winner if self.announced else None
        draw_table(canvas, box, self.match, self._rows, self._counted, crowned)

    def _draw_stage(self, box: Box, canvas: Canvas) -> None:
        ribbon = Box.around((box.centre[0], box.y + 88), min(box.w + 20, 560), 96)
        podium = Box.standing_on(box.at(CENTRE, 0.88), 340, 160)
        figure = Box.standing_on((podium.centre[0], podium.y + 46), 290, 290)
        if self.announced:
            canvas.picture("ceremony/rays", figure.centred(440), degrees=round(self.clock * 5) % 30)
        canvas.picture("ceremony/podium", podium, anchor=(CENTRE, BOTTOM))
        if self.announced:
            self._draw_winner(canvas, podium, figure)
            drift(canvas, CONFETTI, box, self.clock * 2.2, 26, 16)
            self._draw_honour(canvas, Box(box.x, ribbon.bottom, box.w, 36))
        else:
            canvas.picture("ceremony/trophy", figure.inset(60, 40).moved(0, 36), anchor=(CENTRE, BOTTOM))
        canvas.picture("ui/ribbon", ribbon, fit="stretch")
        title = (
            tr("{name} wins!", name=self.match.seats[self._winner].name)
            if self.announced
            else tr("Counting up…")
        )
        canvas.text(title, ribbon.inset(ribbon.w * 0.15, 26).moved(0, -4), DISPLAY.sized(34), align=CENTRE)

    def _draw_winner(self, canvas: Canvas, podium: Box, figure: Box) -> None:
        """Drops onto the podium, and jumps for joy."""
        since = self.clock - self._announced_at
        calm = self.app.settings.reduced_motion or self.app.pace == math.inf
        falling = 0 if calm else 1 - phase(since, 0, DROP_SECONDS) ** 2
        lift = figure.bottom * falling + 10 * abs(math.sin(max(0, since - DROP_SECONDS) * 4))
        canvas.picture(
            GAMES[self.match.game].character_art(self.match.seats[self._winner].character, "cheer"),
            figure.moved(0, -lift),
        )
        canvas.picture("ceremony/trophy", Box.standing_on(podium.at(0.93, 1.04), 96, 120))

    def _draw_honour(self, canvas: Canvas, box: Box) -> None:
        honour = daily_verdict(self.match) or self._statistics.honour
        canvas.text(honour, box, HEADING.sized(23), align=CENTRE, colour="paper", halo="ink")
