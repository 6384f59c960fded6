"""Drawing the town as the camera sees it."""

import math
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.games.hoppers.pieces.contrast import legible
from game.games.hoppers.pieces.countryside import LEAVES
from game.games.hoppers.pieces.lots import Lot, draw_labels, draw_lot
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.signs import Sign, draw_pointer, draw_sign
from game.games.hoppers.pieces.tags import WHITE, label_growth
from game.games.hoppers.pieces.town import POND, Town
from game.games.hoppers.table.camera import Camera
from game.games.hoppers.table.land import Land, draw_land, shifted
from game.rules.hexes import Hex, neighbors
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.effects import drift
from game.ui.motion import between
from game.ui.text import NAME

LANTERN_HOUR = 0.6


class Here(NamedTuple):
    """Where the courier stands whose town this is."""

    place: Hex
    courier: str
    name: str


class Ground(NamedTuple):
    """What is marked under the buildings."""

    reach: frozenset[Hex] = frozenset()
    """Lit, and outlined as one shape."""
    marks: tuple[tuple[Hex, str], ...] = ()
    idle: frozenset[Hex] = frozenset()
    """Marked faintly, since nothing could be delivered there."""
    here: Here | None = None


class Sight(NamedTuple):
    hour: float
    ground: Ground
    lots: tuple[Lot, ...]
    """From the back to the front."""
    signs: tuple[Sign, ...]
    sign_rows: int
    pointed: frozenset[Hex] = frozenset()
    route: tuple[Hex, ...] = ()
    offered: frozenset[Hex] = frozenset()
    """Where a person may press. While there is any such place, their name hops."""


def draw_town(canvas: Canvas, land: Land, sight: Sight, camera: Camera, clock: float | None) -> None:
    """Without a clock, nothing moves by itself."""
    window = land.window
    if not camera.zooming:
        with shifted(canvas, camera.offset):
            visible = window.moved(-camera.offset[0], -camera.offset[1])
            _draw(canvas, land._replace(zoom=camera.level), sight, visible, clock)
        return
    # Between two levels, one picture of the whole view is stretched.
    whole = canvas.composed(
        (land, sight),
        (window.w, window.h),
        lambda inner: _draw(inner, land, sight, window, None),
        opaque=True,
    )
    x, y = (-length * canvas.scale / camera.zoom for length in camera.offset)
    part = pygame.Rect(x, y, whole.width / camera.zoom, whole.height / camera.zoom).clamp(whole.get_rect())
    canvas.stamp(pygame.transform.scale(whole.subsurface(part), whole.size), window.centre)


def _draw(canvas: Canvas, land: Land, sight: Sight, visible: Box, clock: float | None) -> None:
    projection = land.siting.projection.zoomed(land.zoom)
    draw_land(canvas, land, sight.hour, visible)
    if clock is not None:
        drift(canvas, LEAVES, visible, clock, 6, 16)
    canvas.memo((land, sight.ground), _draw_ground, canvas, projection, land.town, sight.ground)
    for place in sight.pointed:
        draw_mark(canvas, projection, place, "focus")
    for place in sight.route[1:-1]:
        draw_mark(canvas, projection, place, "rush")
    boxes = [land.siting.sign(number, land.zoom) for number in range(len(sight.signs))]
    for district, box in zip(land.town.districts, boxes, strict=False):
        canvas.memo((box, district), draw_pointer, canvas, box, projection, district)
    for lot in sight.lots:
        glow = sight.hour >= LANTERN_HOUR and not lot.closed
        canvas.memo((projection, lot, glow), _draw_lit_lot, canvas, projection, lot, glow)
    canvas.memo((projection, sight.route), draw_route, canvas, projection, sight.route)
    for sign, box in zip(sight.signs, boxes, strict=True):
        canvas.memo((box, sign), draw_sign, canvas, box, sign, sight.sign_rows, land.zoom)
    for lot in sight.lots:
        if lot.tag or lot.lacks or lot.badges:
            canvas.memo((projection, lot), draw_labels, canvas, projection, lot)
    if (here := sight.ground.here) and not any(lot.tag for lot in sight.lots if lot.place == here.place):
        hop = 4 * abs(math.sin(3 * clock)) if clock and sight.offered else 0
        _draw_name(canvas, projection, here, hop)


def draw_mark(canvas: Canvas, projection: Projection, place: Hex, mark: str) -> None:
    canvas.picture(f"hoppers/marks/{mark}", projection.cell(place), fit="stretch")


def draw_route(canvas: Canvas, projection: Projection, route: tuple[Hex, ...]) -> None:
    stops = [projection.near(place, 0, 0.2) for place in route]
    dots = [between(start, end, dot / 6) for start, end in pairwise(stops) for dot in range(1, 7)]
    for dot in dots[2:-1]:
        canvas.picture("hoppers/marks/step", Box.around(dot, projection.radius * 0.22))


def _draw_lit_lot(canvas: Canvas, projection: Projection, lot: Lot, glow: bool) -> None:
    if glow:
        lantern = Box.around(projection.near(lot.place, 0, -0.1), projection.radius * 1.6)
        canvas.picture("hoppers/countryside/glow", lantern)
    draw_lot(canvas, projection, lot)


def _draw_ground(canvas: Canvas, projection: Projection, town: Town, ground: Ground) -> None:
    """The borders stay in sight, since tips and restaurants depend on them."""
    for place in ground.reach:
        draw_mark(canvas, projection, place, "reach")
    for place, mark in ground.marks:
        cell, opacity = projection.cell(place).inset(2), 0.55 if place in ground.idle else 1
        canvas.picture(f"hoppers/marks/{mark}", cell, fit="stretch", opacity=opacity)
    town.draw_borders(canvas, projection, ground.reach)
    _draw_outline(canvas, projection, ground.reach)
    if ground.here:
        draw_mark(canvas, projection, ground.here.place, "here")


def _draw_outline(canvas: Canvas, projection: Projection, shape: frozenset[Hex]) -> None:
    if shape.issuperset(neighbors(POND)):
        shape |= {POND}
    unit = projection._replace(origin=(0, 0))
    corners = [unit.point((math.cos(turn * math.pi / 3), math.sin(turn * math.pi / 3))) for turn in range(7)]
    for colour, width in (("ink", 12), (WHITE, 5)):
        # Each side is plotted once, round 0,0, and stamped wherever the outline has it.
        for side, ends in enumerate(pairwise(corners)):
            canvas.plot(ends, colour, width)
            line, (right, down) = canvas.stamps.pop().surface, between(*ends, 0.5)
            for place in shape:
                if neighbors(place)[side] not in shape:
                    x, y = projection.centre(place)
                    canvas.stamp(line, (x + right, y + down))


def _draw_name(canvas: Canvas, projection: Projection, here: Here, hop: float) -> None:
    style = NAME.sized(size := round(15 * label_growth(projection)))
    width = min(canvas.text_width(here.name, style) + 16, max(2 * projection.radius, 136))
    plate = Box.around(
        projection.near(here.place, 0, 0.66 * projection.tilt), width, size * canvas.text_scale + 5
    )
    plate, (fill, ink) = plate.moved(0, -hop), legible(canvas, here.courier)
    canvas.frame("ui/bar", plate.inset(-2), corner=12)
    canvas.frame("ui/pill", plate, corner=10, tint=fill)
    canvas.text(here.name, plate.inset(4, 0), style, align=CENTRE, colour=ink)
