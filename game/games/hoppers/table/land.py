"""The meadow and the town's ground, in square tiles, so that a pan only moves what is already painted."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import pygame

from game.games.hoppers.pieces.countryside import MEADOW, light_at, scattered
from game.games.hoppers.pieces.siting import Siting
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
    """Moves all that is drawn inside by the same whole number of pixels, and drops what leaves the canvas."""
    start = len(canvas.stamps)
    yield
    right, down = (round(length * canvas.scale) for length in by)
    if right or down:
        seen = pygame.Rect(-right, -down, canvas.pixels(canvas.area.w), canvas.pixels(canvas.area.h))
        canvas.stamps[start:] = [
            Stamp(surface, (rect[0] + right, rect[1] + down, *rect[2:]), alpha, source)
            for surface, rect, alpha, source in canvas.stamps[start:]
            if seen.colliderect(rect)
        ]


def draw_land(canvas: Canvas, land: Land, hour: float, visible: Box) -> None:
    """The light falls on the land alone, so that buildings and tags read as well at dusk as at noon."""
    start = len(canvas.stamps)
    canvas.memo(land, _draw_things, canvas, land)
    things, canvas.stamps[start:] = canvas.stamps[start:], []
    moving = _moving(canvas, things)
    things = [thing for thing in things if thing not in moving] if moving else things
    side, light = canvas.pixels(TILE), light_at(canvas.theme.daylight, hour)

    def lit(rect: pygame.Rect) -> pygame.Surface:
        tile = Box(*(length / canvas.scale for length in rect))
        draw = partial(_draw_tile, things, land.zoom, tile)
        return tinted(canvas.composed((land, tile, len(moving)), (tile.w, tile.h), draw, opaque=True), light)

    whole = pygame.Rect([math.ceil(length * land.zoom * canvas.scale) for length in land.window])
    seen = pygame.Rect([length * canvas.scale for length in visible]).inflate(4, 4).clip(whole)
    for top in range(seen.top - seen.top % side, seen.bottom, side):
        for left in range(seen.left - seen.left % side, seen.right, side):
            rect = whole.clip(left, top, side, side)
            surface = canvas.cached((land, left, top, light, canvas.scale, len(moving)), partial(lit, rect))
            canvas.stamps.append(Stamp(surface, (left, top, rect.w, rect.h)))
    canvas.stamps += moving


def _moving(canvas: Canvas, things: Sequence[Stamp]) -> list[Stamp]:
    """The animations, which cannot be painted in. One that lies under something else has to stay still."""
    if not (loops := canvas.materials.cache.loops):
        return []
    rects = [thing.rect for thing in things]
    return [
        thing
        for after, thing in enumerate(things[1:], 2)
        if thing.surface in loops
        and pygame.Rect(pygame.Rect(thing.rect).center, (1, 1)).collidelist(rects[after:]) < 0
    ]


def _draw_tile(things: Sequence[Stamp], zoom: float, tile: Box, canvas: Canvas) -> None:
    """The meadow is stretched from the whole view's, as it would be huge at a close zoom."""
    meadow, *others = things
    x, y, w, h = (round(length * canvas.scale / zoom) for length in tile)
    part = pygame.Rect(x - meadow.rect[0], y - meadow.rect[1], max(1, w), max(1, h))
    size = canvas.pixels(tile.w), canvas.pixels(tile.h)
    grass = meadow.surface.subsurface(part.clamp(meadow.surface.get_rect()))
    canvas.stamp(
        grass if grass.size == size else pygame.transform.smoothscale(grass, size), canvas.area.centre
    )
    with shifted(canvas, (-tile.x, -tile.y)):
        canvas.stamps += others


def _draw_things(canvas: Canvas, land: Land) -> None:
    """The meadow, at the size of the whole view, and then all that lies on it."""
    town, (home, signs), window, zoom = land
    canvas.picture(MEADOW, window, fit="cover")
    taken = [home.cell(place).inset(4, -6) for place in (*town.spaces, POND)]
    keep_clear = [*taken, *(sign.inset(0, -10) for sign in signs), *town.prop_boxes(home)]
    for picture, box in scattered(canvas.stamps[-1], window, canvas.scale, keep_clear):
        canvas.picture(picture, Box(*(length * zoom for length in box)), anchor=(CENTRE, BOTTOM))
    town.draw_land(canvas, home.zoomed(zoom), calm=True)
