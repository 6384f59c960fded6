"""The scores counted up source by source, then the winner, then an award for everyone."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.album.people import People
from game.language import tr, tr_count
from game.match.awards import hand_out
from game.match.daily import daily_verdict
from game.match.games import GAMES
from game.match.match import Match
from game.match.progress import statistics_of
from game.match.statistics import Row
from game.scenes.badges.news import BadgeNews
from game.scenes.icons import draw_icon
from game.scenes.match_scene import MatchScene
from game.scenes.people import text_scale_for
from game.scenes.scoring.details import Details
from game.scenes.scoring.podium import Stand, draw_award
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.effects import burst, caption, drift
from game.ui.motion import Beat, Script, Timeline, ease, phase
from game.ui.speech.wording import sentences
from game.ui.text import DISPLAY, HEADING, LABEL
from game.ui.widgets import Announcement, Backdrop, Button, Drawing, Image, Label, Panel, Role, Target, Widget

CONFETTI = [f"ceremony/confetti_{number}" for number in range(1, 5)]
SECONDS_A_ROW = 1.2
SECONDS_AN_AWARD = 1.1


class WayOn(NamedTuple):
    """A button at the foot of the ceremony."""

    id: str
    label: str
    icon: str
    action: Callable[[], object]
    tip: str = ""


class ScoringScene(MatchScene):
    music = "menu"

    def __init__(self, app: App, match: Match, ways_on: Sequence[WayOn] = ()) -> None:
        """`ways_on` stand beside the way to the menu and to the figures. The last is the main one."""
        super().__init__(app)
        self.match = match
        self._game = game = GAMES[match.game]
        assert match.state.winner is not None
        self._winner = match.state.winner
        self._statistics = statistics_of(match)
        self._ways_on = ways_on
        self._rows = [row for row in game.score_sources(match.state) if any(row.by_seat)]
        self._awards = hand_out(self._statistics.feats(), match.seats, match.state.scores())
        self.assets_changed()
        self._news = BadgeNews(app, match)
        self._news_told = False
        self.least_text_scale = text_scale_for(People().seated(match.seats))
        self._counted = 0
        self._crowned = False
        self._awarded: set[int] = set()
        self._columns: list[Box] = []
        self._timeline = Timeline(app.audio.play)
        self._timeline.add(self._ceremony())

    @property
    def announced(self) -> bool:
        """Whether the winner and every award are known."""
        return not self._timeline.busy

    @property
    def hurried(self) -> bool:
        return self._timeline.busy

    @property
    def skippable(self) -> bool:
        return self._timeline.busy

    def assets_changed(self) -> None:
        self._keepsake = self._game.screens.keepsake(self.app, self.match, self._winner)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._timeline.advance(seconds, self.app.pace):
            self.refresh()
        self._news.advance()
        if self._news.new and self.announced and not self._news_told:
            self._news_told = True
            self.app.audio.play("ability")
            self.refresh()

    def close(self) -> None:
        self._news.close()

    def skip(self) -> None:
        self._timeline.skip()
        self.refresh()

    def back(self) -> None:
        if self.skippable:
            self.skip()
        else:
            super().back()

    def default_focus(self) -> Target | None:
        return self.target("details")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.title = tr("The game is over")
        area = canvas.area.centred(min(canvas.area.w, 1500), min(canvas.area.h, 860)).inset(14, 10)
        players = len(self.match.seats)
        footer, area = area.cut_bottom(54, 8)
        card_height = 66 + 68 * canvas.text_scale
        side, stage = area.cut_right(area.w * (0.33 if players > 4 else 0.42), 10)
        cards, stage = stage.cut_bottom(card_height, 22)
        if players > 3:  # So many cards need the whole width.
            cards, side = cards._replace(w=area.w), side._replace(h=stage.h)
        heading, stands = stage.cut_top(92)
        self._columns = stands.columns(players)
        yield Backdrop("ceremony/backdrop")
        floor = stands.bottom - 22 * canvas.text_scale - 26
        platform = Box(stands.x - 6, floor, stands.w + 12, cards.bottom - floor + 4)
        yield Panel(platform, "ui/tray")
        for swag in platform.inset(10, 0).centred(platform.w - 20, 70).columns(2):
            yield Image(swag, "ui/bunting")
        if self._news_told:
            shelf, side = side.cut_bottom(104 + 26 * canvas.text_scale, 8)
            yield from self._news.widgets(shelf)
        yield from (
            self._keepsake_panel(side, canvas.text_scale) if self._crowned else self._source_panel(side)
        )
        if self._crowned:
            yield Announcement(self._result())
        for number, (seat, card) in enumerate(zip(self.match.seats, cards.columns(players, 6), strict=True)):
            if number in self._awarded:
                award, portrait = self._awards[number], self._game.character_art(seat.character)
                said = tr("{name}: {award}. {fact}", name=seat.name, award=award.title, fact=award.fact)
                yield Drawing(partial(draw_award, box=card, portrait=portrait, award=award), spoken="")
                yield Announcement(said)
                yield Target(("award", number), card, name=said, role=Role.TEXT, tab_stop=False)
        yield Drawing(
            partial(self._draw_stage, heading, stage),
            live=True,
            spoken=self._result() if self._crowned else "",
        )
        if self.announced:
            yield from self._buttons(footer)

    def _result(self) -> str:
        seats, scores = self.match.seats, self.match.state.scores()
        lines = [
            tr("{name}: {result}", name=seat.name, result=tr_count("{count} point", "{count} points", score))
            for seat, score in sorted(zip(seats, scores, strict=True), key=lambda pair: -pair[1])
        ]
        return sentences([tr("{name} wins!", name=seats[self._winner].name), self._statistics.honour, *lines])

    def _source_panel(self, box: Box) -> Iterator[Widget]:
        """What is being counted."""
        row = self._rows[self._counted] if self._counted < len(self._rows) else Row(tr("The trophy"), [])
        panel = box.centred(340, 320)
        title, picture = panel.inset(20).cut_bottom(52, 4)
        yield Panel(panel)
        yield Drawing(lambda canvas: draw_icon(canvas, row.picture or "ceremony/trophy", picture))
        yield Label(title, row.label, DISPLAY.sized(32), CENTRE)

    def _keepsake_panel(self, box: Box, text_scale: float) -> Iterator[Widget]:
        title, rest = box.inset(14, 10).moved(0, -2).cut_top(32 * text_scale, 4)
        honour, picture = rest.cut_bottom(26 * text_scale, 4)
        yield Panel(box)
        yield Label(title, self._keepsake.title(), HEADING, CENTRE, spoken="")
        yield Drawing(lambda canvas: self._keepsake.draw(canvas, picture), spoken="")
        yield Drawing(
            lambda canvas: self._keepsake.animate(canvas, picture, self.clock), live=True, spoken=""
        )
        yield Label(honour, daily_verdict(self.match) or self._statistics.honour, LABEL, CENTRE)

    def _buttons(self, box: Box) -> Iterator[Widget]:
        details = partial(Details, self.app, self.match, self._statistics)
        ways = [
            WayOn("menu", tr("Main menu"), "menu", self.app.unwind),
            WayOn("details", tr("Scores and more"), "chart", lambda: self.app.push(details())),
            *self._ways_on,
        ]
        cells = box.centred(min(box.w, 330 * len(ways)), box.h).columns(len(ways), 10)
        for way, cell in zip(ways, cells, strict=True):
            main = way in self._ways_on[-1:]
            yield Button(way.id, cell, way.action, way.label, icon=way.icon, tip=way.tip, primary=main)

    def _ceremony(self) -> Script:
        yield Beat(0.6)
        while self._counted < len(self._rows):
            yield Beat(SECONDS_A_ROW, self._draw_growth, "tally")
            self._counted += 1
        yield Beat(1.0)
        self._crowned = True
        yield Beat(2.2, partial(self._draw_sparkles, self._winner), "fanfare")
        scores = self.match.state.scores()
        for seat in sorted(range(len(scores)), key=lambda seat: (seat == self._winner, scores[seat])):
            self._awarded.add(seat)
            yield Beat(SECONDS_AN_AWARD, partial(self._draw_sparkles, seat), "bell")
        yield Beat(0.05, sound="fanfare")

    def _totals(self, rows: int) -> list[int]:
        return [sum(row.by_seat[seat] for row in self._rows[:rows]) for seat in range(len(self.match.seats))]

    def _stand(self, canvas: Canvas, seat: int, score: float) -> Stand:
        most = max(1, *self.match.state.scores())
        return Stand(self._columns[seat], phase(score, 0, most), canvas.text_scale)

    def _draw_stage(self, heading: Box, stage: Box, canvas: Canvas) -> None:
        if self._crowned:
            figure = self._stand(canvas, self._winner, self._totals(self._counted)[self._winner]).figure
            canvas.picture("ceremony/rays", figure.centred(380), degrees=round(self.clock * 5) % 30)
            drift(canvas, CONFETTI, stage, self.clock * 2.2, 26, 16)
        self._draw_heading(canvas, heading)
        if self._crowned or not self._timeline.moving:
            self._draw_stands(canvas, self._totals(self._counted))
        self._timeline.draw(canvas, still=self.app.settings.reduced_motion)

    def _draw_heading(self, canvas: Canvas, box: Box) -> None:
        ribbon = Box.around((box.centre[0], box.y + 42), min(box.w, 600), 92)
        if self._crowned:
            title = tr("{name} wins!", name=self.match.seats[self._winner].name)
        else:
            title = tr("Counting up…") if self._counted < len(self._rows) else tr("And the winner is…")
        canvas.picture("ui/ribbon", ribbon, fit="stretch")
        canvas.text(title, ribbon.inset(ribbon.w * 0.15, 24).moved(0, -4), DISPLAY.sized(34), align=CENTRE)

    def _draw_stands(self, canvas: Canvas, scores: Sequence[float]) -> None:
        for number, (seat, score) in enumerate(zip(self.match.seats, scores, strict=True)):
            stand, won = self._stand(canvas, number, score), self._crowned and number == self._winner
            cheering = won or number in self._awarded
            pose = "cheer" if cheering else self._game.screens.waiting_pose
            hop = (12 if won else 4) * abs(math.sin(self.clock * 4 + number)) if cheering else 0
            stand.draw_tower(canvas, seat.name, round(score), won)
            stand.draw_figure(canvas, self._game.character_art(seat.character, pose), hop, won)

    def _draw_growth(self, canvas: Canvas, t: float) -> None:
        gains, grown = self._rows[self._counted].by_seat, ease(phase(t, 0.1, 0.7))
        scores = [had + gain * grown for had, gain in zip(self._totals(self._counted), gains, strict=True)]
        self._draw_stands(canvas, scores)
        for seat, gain in enumerate(gains):
            if gain:
                over_head = self._stand(canvas, seat, scores[seat]).figure.at(CENTRE, 0.05)
                caption(f"{gain:+}", over_head, "good" if gain > 0 else "bad")(canvas, t)

    def _draw_sparkles(self, seat: int, canvas: Canvas, t: float) -> None:
        figure = self._stand(canvas, seat, self._totals(self._counted)[seat]).figure
        burst(["ui/icons/star", "ui/icons/sparkle"], figure.centre, figure.w * 0.7, 26, 10)(canvas, t)
