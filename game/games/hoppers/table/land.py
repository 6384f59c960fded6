"""The meadow and the town's ground, in square tiles, so that a pan only moves what is already painted."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import pygame

from game.games.hoppers.pieces.countryside import MEADOW, light_at, scattered
from game.games.hoppers.pieces.signs import Siting
from game.games.hoppers.pieces.town import POND, Town
from game.ui.box import Box, Point
from game.ui.canvas import BOTTOM, CENTRE, Canvas
from game.ui.compositor import Stamp
from game.ui.surfaces import tinted

TILE = 320
"""In layout units, before rounding to whole pixels."""


class Land(NamedTuple):
    town: Town
    siting: Siting
    window: Box
    zoom: float


@contextmanager
def shifted(canvas: Canvas, by: Point) -> Iterator[None]:
    """Moves all that is drawn inside by the same whole number of pixels."""
    start = len(canvas.stamps)
    yield
    right, down = (round(length * canvas.scale) for length in by)
    if right or down:
        canvas.stamps[start:] = [
            Stamp(surface, (x + right, y + down, w, h), alpha, source)
            for surface, (x, y, w, h), alpha, source in canvas.stamps[start:]
        ]


def draw_land(canvas: Canvas, land: Land, hour: float, visible: Box) -> None:
    """The light falls on the land alone, so that buildings and tags read as well at dusk as at noon."""
    side, light = canvas.pixels(TILE), light_at(canvas.theme.daylight, hour)
    whole = pygame.Rect(
        0, 0, canvas.pixels(land.window.w * land.zoom) + 1, canvas.pixels(land.window.h * land.zoom) + 1
    )
    seen = pygame.Rect([length * canvas.scale for length in visible]).inflate(4, 4).clip(whole)
    for top in range(seen.top - seen.top % side, seen.bottom, side):
        for left in range(seen.left - seen.left % side, seen.right, side):
            rect = whole.clip(left, top, side, side)
            tile = Box(*(length / canvas.scale for length in rect))
            lit = canvas.cached((land, tile, light, canvas.scale), partial(_lit, canvas, land, tile, light))
            canvas.stamps.append(Stamp(lit, (left, top, rect.w, rect.h)))


def _lit(canvas: Canvas, land: Land, tile: Box, light: str) -> pygame.Surface:
    return tinted(
        canvas.composed((land, tile), (tile.w, tile.h), partial(_draw_tile, land, tile), opaque=True), light
    )


def _draw_tile(land: Land, tile: Box, canvas: Canvas) -> None:
    """The meadow is stretched from the whole view's, as it would be huge at a close zoom."""
    canvas.picture(MEADOW, land.window.inset(-2), fit="cover")
    meadow = canvas.stamps.pop()
    x, y, w, h = (round(length * canvas.scale / land.zoom) for length in tile)
    part = pygame.Rect(x - meadow.rect[0], y - meadow.rect[1], max(1, w), max(1, h))
    size = canvas.pixels(tile.w), canvas.pixels(tile.h)
    grass = meadow.surface.subsurface(part.clamp(meadow.surface.get_rect()))
    canvas.stamp(
        grass if grass.size == size else pygame.transform.smoothscale(grass, size), canvas.area.centre
    )
    with canvas.clipped(canvas.area), shifted(canvas, (-tile.x, -tile.y)):
        canvas.memo(land, _draw_things, canvas, land, meadow)


def _draw_things(canvas: Canvas, land: Land, meadow: Stamp) -> None:
    town, (home, signs), window, zoom = land
    taken = [home.cell(place).inset(4, -6) for place in (*town.spaces, POND)]
    keep_clear = [*taken, *(sign.inset(0, -10) for sign in signs), *town.prop_boxes(home)]
    for picture, box in scattered(meadow, window, canvas.scale, keep_clear):
        canvas.picture(picture, Box(*(length * zoom for length in box)), anchor=(CENTRE, BOTTOM))
    town.draw_land(canvas, home.zoomed(zoom), calm=True)
