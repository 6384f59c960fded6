"""The signs that stand round a town, each with its race for tips."""

import math
from functools import partial
from typing import NamedTuple

from game.games.hoppers.pieces.contrast import legible
from game.games.hoppers.pieces.couriers import character_art, portrait
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import District
from game.language import tr
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.motion import between
from game.ui.text import FIGURE, LABEL, SMALL

NO_TIP = "hoppers/marks/no_tip"
FACE_SIZE = 1.25
"""In rows."""
TIED_FACES_WIDTH = 2.7
"""In rows."""


class Runner(NamedTuple):
    """A place in a race for tips."""

    couriers: tuple[str, ...]
    deliveries: int
    coins: int
    tied: bool


class Sign(NamedTuple):
    name: str
    colour: str
    runners: tuple[Runner, ...]
    lit: bool = False


def sign_size(rows: int, text_scale: float) -> Point:
    growth = 1 + 0.7 * (text_scale - 1)
    return 104 * growth, 10 + 20 * (rows + 1) * growth


def draw_pointer(canvas: Canvas, sign: Box, projection: Projection, district: District) -> None:
    """Ties a sign to its own neighborhood, for those who cannot match the two by colour."""
    if district.hexes:
        nearest = min(map(projection.centre, district.hexes), key=partial(math.dist, sign.centre))
        end = between(
            nearest,
            sign.centre,
            min(1.0, 0.7 * projection.radius / max(1.0, math.dist(nearest, sign.centre))),
        )
        canvas.plot([sign.centre, end], "ink", 10)
        canvas.plot([sign.centre, end], district.colour, 6)
        canvas.picture("ui/disc", Box.around(end, 17), tint=district.colour)


def draw_sign(canvas: Canvas, box: Box, sign: Sign, rows: int, zoom: float = 1) -> None:
    """Who leads here. `box` has room for `rows` of them."""
    line, rows = (box.h - 10) / (rows + 1), max(1, len(sign.runners))
    box = box.centred(box.w, 10 + line * (rows + 1))
    posts = Box(box.x, box.bottom + 11 * zoom - box.w * 0.4, box.w, box.w * 0.4)
    canvas.picture("hoppers/countryside/sign", posts.inset(4, 0))
    canvas.frame("ui/panel", box, corner=11)
    if sign.lit:
        canvas.frame("ui/highlight", box.inset(-4, -3).moved(0, -1), corner=16)
    head, body = box.cut_top(line + 2)
    fill, ink = legible(canvas, sign.colour)
    canvas.frame("ui/pill", head, corner=11, tint=fill)
    canvas.text(sign.name, head.inset(5, 0), LABEL.sized(round(15 * zoom)), align=CENTRE, colour=ink)
    body = Box(body.x + 6, body.y + 1, body.w - 12, line * rows)
    if not sign.runners:
        canvas.text(tr("No tip yet"), body, SMALL.sized(round(14 * zoom)), align=CENTRE, colour="soft_ink")
    # From the last, so that the leader's face lies on top.
    for runner, row in reversed(list(zip(sign.runners, body.rows(rows), strict=False))):
        _draw_runner(canvas, row, runner, zoom)


def _draw_runner(canvas: Canvas, row: Box, runner: Runner, zoom: float) -> None:
    """A face, the deliveries, and the tip that tonight would bring."""
    line, (first, *others) = row.h, runner.couriers
    face, rest = row.cut_left(line * 0.9, 2)
    vegetable, rest = rest.cut_left(line * 0.75)
    coin, count = rest.cut_right(line)
    # A face as high as its row could not be told from the others, so it stands out over the sign's edge.
    face = face.centred(line * FACE_SIZE).moved(-0.15 * line, 0)
    if others:
        # Three fit side by side. More overlap, since they would be too small.
        room = line * min(len(runner.couriers), TIED_FACES_WIDTH)
        size = room / min(len(runner.couriers), 3)
        for index, courier in enumerate(runner.couriers):
            left = face.x + (room - size) * index / len(others)
            canvas.picture(portrait(courier), Box(left, row.y, size, line))
        count = count.cut_right(count.right - face.x - room - 1)[0]
    else:
        canvas.picture(portrait(first), face)
        canvas.picture(character_art(first, "vegetable"), vegetable)
    canvas.text(f"×{runner.deliveries}", count, FIGURE.sized(round(FIGURE.size * zoom)))
    if runner.coins:
        canvas.picture("ui/disc", coin, tint="gold")
        canvas.text(str(runner.coins), coin, FIGURE.sized(round(14 * zoom)), align=CENTRE)
    elif runner.tied:
        canvas.picture(NO_TIP, coin)
