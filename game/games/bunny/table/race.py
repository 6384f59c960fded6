"""The track on which the families race to the goal."""

from collections.abc import Sequence
from typing import NamedTuple

from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.marks import LOSS, STAR
from game.language import tr, tr_count
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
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
        status, panel = box.cut_left(104 * text_scale, 6)
        warning, beside = panel.cut_left(300 * (1 + text_scale) / 2, 6)
        return Track(status, warning, beside if warned else panel, goal)

    @property
    def line(self) -> Box:
        return Box(self.panel.x + 34, self.panel.centre[1] - 6, self.panel.w - 34 - 128, 8)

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
    canvas.text(tr("Goal: {goal}", goal=track.goal), goal, LABEL)


def draw_runners(canvas: Canvas, track: Track, families: Sequence[str], scores: Sequence[int | None]) -> None:
    """Those who are level crowd round one spot. One with no score is left to an animation."""
    for seat, (family, score) in enumerate(zip(families, scores, strict=True)):
        if score is not None:
            level = [other for other, points in enumerate(scores) if points == score]
            aside = (level.index(seat) - (len(level) - 1) / 2) / max(1, len(level) - 1)
            x, y = track.spot(score)
            spread = min(26 * (len(level) - 1), max(8 + 5 * len(level), track.line.w / track.goal * 0.5))
            draw_runner(canvas, track, (x + aside * spread, y + aside * 14), family)


def draw_runner(canvas: Canvas, track: Track, spot: Point, family: str) -> None:
    canvas.picture(portrait(family), Box.around(spot, max(30, min(TOKEN, track.line.w / track.goal * 1.1))))


def warning(names: Sequence[str], close: Sequence[int], state: BunnyState) -> list[str]:
    """A line for a shopper who has the carrots, and one for those who still need a good roll."""
    sure = [seat for seat in close if seat == state.roller and state.phase is Phase.PURCHASE]
    lines = [tr("{name} could win this turn!", name=names[seat]) for seat in sure]
    others = [names[seat] for seat in close if seat not in sure]
    if len(others) == 1:
        lines.append(tr("With luck, {name} could win!", name=others[0]))
    elif others:
        lines.append(
            tr_count(
                "With luck, {count} family could win!", "With luck, {count} families could win!", len(others)
            )
        )
    return lines


def draw_warning(canvas: Canvas, box: Box, families: Sequence[str], lines: Sequence[str]) -> None:
    canvas.frame("ui/pill", box._replace(h=box.h - 2), tint=LOSS)
    faces, text = box.inset(6, 3).moved(0, -1).cut_left(14 + 20 * len(families), 4)
    for index, family in enumerate(families):
        canvas.picture(portrait(family), Box(faces.x + 20 * index, faces.y, 34, faces.h))
    for line, row in zip(lines, text.rows(len(lines)), strict=True):
        canvas.text(line, row, LABEL.sized(18 if len(lines) == 1 else 16), align=CENTRE, colour="paper")
