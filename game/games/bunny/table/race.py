"""The track on which the families race to the goal."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.marks import LOSS, STAR
from game.language import tr
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE, LABEL

TOKEN = 40


class Track(NamedTuple):
    status: Box
    warning: Box
    panel: Box
    goal: int

    @staticmethod
    def across(box: Box, text_scale: float, goal: int, warned: bool) -> "Track":
        status, panel = box.cut_left(116 * text_scale, 6)
        warning, beside = panel.cut_left(270 * (1 + text_scale) / 2, 6)
        return Track(status, warning, beside if warned else panel, goal)

    @property
    def line(self) -> Box:
        return Box(self.panel.x + 34, self.panel.centre[1] - 6, self.panel.w - 34 - 140, 8)

    def spot(self, score: float) -> Point:
        return self.line.at(min(score, self.goal) / self.goal, 0.5)


def draw_track(canvas: Canvas, track: Track, status: str) -> None:
    canvas.frame("ui/panel", track.status)
    canvas.text(status, track.status.inset(8, 3).moved(0, -2), LABEL, align=CENTRE)
    canvas.frame("ui/panel", track.panel)
    canvas.frame("ui/bar", track.line, corner=4, tint="sand")
    every = 1 if track.line.w / track.goal >= 30 else 2
    for score in range(0, track.goal, every):
        disc = Box.around(track.spot(score), 26)
        canvas.frame("ui/bar", disc, corner=13, tint="sand")
        canvas.text(str(score), disc.inset(0, 3), FIGURE.sized(14), align=CENTRE, colour="soft_ink")
    flag = Box.around(track.spot(track.goal), 38)
    canvas.picture("bunny/farm/finish", flag)
    star, goal = Box(flag.right, track.panel.y + 3, track.panel.right - flag.right - 8, 36).cut_left(26, 2)
    canvas.picture(STAR, star)
    canvas.text(tr("{goal} wins", goal=track.goal), goal, LABEL)


def draw_runners(canvas: Canvas, track: Track, families: Sequence[str], scores: Sequence[int | None]) -> None:
    """Those who are level stand side by side. One with no score is left to an animation."""
    for seat, (family, score) in enumerate(zip(families, scores, strict=True)):
        if score is not None:
            level = [other for other, points in enumerate(scores) if points == score]
            step = min(TOKEN * 0.6, track.line.w / track.goal / len(level))
            aside = (level.index(seat) - (len(level) - 1) / 2) * max(step, 14)
            draw_runner(canvas, track.spot(score), family, aside)


def draw_runner(canvas: Canvas, spot: Point, family: str, aside: float = 0) -> None:
    canvas.picture(portrait(family), Box.around(spot, TOKEN).moved(aside, 0))


def draw_warning(canvas: Canvas, box: Box, families: Sequence[str]) -> None:
    canvas.frame("ui/pill", box._replace(h=box.h - 2), tint=LOSS)
    faces, text = box.inset(6, 4).moved(0, -1).cut_left(12 + 24 * len(families), 4)
    for index, family in enumerate(families):
        canvas.picture(portrait(family), Box(faces.x + 24 * index, faces.y, 36, faces.h))
    canvas.text(tr("Could win in one turn!"), text, LABEL, align=CENTRE, colour="paper")
