"""Between two days: the standings, which wait for a press if anybody is there to give one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.games.hoppers.pieces.couriers import portrait, variant
from game.games.hoppers.table.shown import Shown
from game.games.hoppers.table.stage import Stage
from game.language import tr
from game.match.seats import Seat
from game.scenes.table.host import Host
from game.ui.box import Box
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.effects import banner
from game.ui.motion import Beat, Script
from game.ui.text import FIGURE, HEADING, NAME, SMALL
from game.ui.widgets import Button, Still, Widget

NEXT_DAY = "next day"
DAWN_SECONDS, UNWATCHED_SECONDS = 0.6, 2.5


class Standings(NamedTuple):
    day: int
    scores: tuple[int, ...]
    tips: tuple[int, ...]
    """Both by seat. The scores hold the tips."""


class Night:
    def __init__(self, host: Host, stage: Stage) -> None:
        self._host = host
        self._stage = stage
        self.standings: Standings | None = None
        self._due: Standings | None = None
        self._scores_at_dusk: list[int] = []

    def fall(self, shown: Shown) -> None:
        self._scores_at_dusk = [rider.score for rider in shown.riders]

    def end(self, shown: Shown) -> Script:
        """The tips have been paid."""
        scores, seats = tuple(rider.score for rider in shown.riders), self._host.seen.seats
        tips = tuple(now - before for now, before in zip(scores, self._scores_at_dusk, strict=True))
        standings = Standings(shown.day, scores, tips)
        if self._host.interactive and not all(seat.bot for seat in seats):
            self._due = standings
            return
        box = _box(self._stage.layout.town, len(seats), self._stage.layout.text_scale)
        yield Beat(UNWATCHED_SECONDS, lambda canvas, _: _draw_standings(canvas, box, seats, standings))
        self._dawn(standings.day + 1)

    def position_shown(self) -> None:
        """The standings go up after the step that ends a day. Any jump, such as undo, takes them down."""
        self.standings, self._due = self._due, None

    def widgets(self) -> Iterator[Widget]:
        if self.standings:
            layout, seats, day = self._stage.layout, self._host.seen.seats, self.standings.day + 1
            box = _box(layout.town, len(seats), layout.text_scale)
            yield Still(_draw_standings, box, seats, self.standings)
            button = box.inset(0, 18).cut_bottom(54)[0].centred(220 * layout.text_scale, 54)
            label = tr("Start day {day}", day=day)
            yield Button(NEXT_DAY, button, lambda: self._dawn(day), label, icon="sun", primary=True)

    def _dawn(self, day: int) -> None:
        app, self.standings = self._host.app, None
        app.screen.fade(DAWN_SECONDS / app.pace)
        app.audio.play("morning")
        self._stage.flourish(1.3, banner(tr("Day {day} begins", day=day), self._stage.layout.town.centre))


def _box(room: Box, players: int, text_scale: float) -> Box:
    return room.centred(
        min(room.w - 20, 560 * text_scale), min(room.h - 10, 150 + 20 * text_scale + 60 * players)
    )


def _draw_standings(canvas: Canvas, box: Box, seats: Sequence[Seat], standings: Standings) -> None:
    """It leaves room at the bottom for a button."""
    canvas.wash(canvas.area, opacity=0.45)
    canvas.frame("ui/panel", box, corner=22)
    title, body = box.inset(22, 14).cut_top(36 + 14 * canvas.text_scale)
    canvas.text(tr("After day {day}", day=standings.day), title, HEADING.sized(30), align=CENTRE)
    scores, best = standings.scores, max(standings.scores)
    ranked = sorted(range(len(seats)), key=lambda seat: -scores[seat])
    for number, row in zip(ranked, body.cut_bottom(68)[1].rows(len(seats), 4), strict=True):
        courier, score, tip = seats[number].character, scores[number], standings.tips[number]
        face, row = row.cut_left(row.h, 10)
        total, row = row.cut_right(84 * canvas.text_scale**0.6, 8)
        happy = variant(canvas, portrait(courier), "happy") if score == best else None
        canvas.picture(happy or portrait(courier), face)
        if score == best:
            canvas.picture("ui/icons/crown", Box.around(face.at(0.08, 0.1), 30), degrees=-24, halo=True)
        words, bar = row.cut_top(row.h * 0.58)
        name, tips = words.columns(2)
        canvas.text(seats[number].name, name, NAME)
        if tip:
            canvas.text(
                tr("with {coins} from tonight’s tips", coins=tip),
                tips.inset(-20, 0).moved(-20, 0),
                SMALL,
                align=RIGHT,
            )
        bar = bar._replace(w=max(20, bar.w * max(0, score) / max(best, 1)), h=18)
        earned, tipped = bar.cut_left(max(18, bar.w * (score - tip) / max(score, 1)))
        canvas.frame("ui/pill", bar, corner=9)
        canvas.frame("ui/pill", earned, corner=9, tint=courier)
        for coin in tipped.columns(min(tip, max(1, int(tipped.w / 9)))):
            canvas.picture("ui/icons/coin", coin.centred(20))
        star, figure = total.cut_right(28, 3)
        canvas.picture("ui/icons/star", star)
        canvas.text(str(score), figure, FIGURE.sized(30), align=RIGHT)
