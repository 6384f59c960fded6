"""Drawing a neighborhood as its designer painted it."""

from collections.abc import Iterable

import pygame

from game.assets.sprites import Picture
from game.assets.tiled.tile import Tile, TileImage
from game.games.hoppers.boards.neighborhood import Ground, Prop
from game.games.hoppers.pieces.projection import Projection
from game.ui.box import Box, Point
from game.ui.canvas import BOTTOM, CENTRE, WHOLE, Canvas


def building_art(kind: str) -> str:
    return f"hoppers/buildings/{kind}"


def draw_ground(canvas: Canvas, ground: Iterable[Ground], projection: Projection) -> None:
    for patch in ground:
        tile = patch.tile
        size = tile.size[0] * projection.radius, tile.size[1] * projection.radius
        degrees = (tile.degrees + 60 * projection.turns) % 360
        surface = lying(canvas, picture_of(canvas, tile.image), size, degrees, projection.tilt, tile=tile)
        canvas.stamp(surface, projection.point(patch.centre), opacity=tile.opacity)


def draw_props(canvas: Canvas, props: Iterable[Prop], projection: Projection, scale: float = 1) -> None:
    for prop in sorted(props, key=lambda prop: projection.point(prop.foot)[1]):
        draw_upright(canvas, prop.tile, prop_box(prop, projection, scale))


def prop_box(prop: Prop, projection: Projection, scale: float) -> Box:
    w, h = (length * projection.radius * scale for length in prop.tile.size)
    return Box.standing_on(projection.point(prop.foot), w, h)


def draw_upright(canvas: Canvas, tile: Tile, box: Box, tint: str | None = None) -> None:
    canvas.picture(
        picture_of(canvas, tile.image),
        box,
        anchor=(CENTRE, BOTTOM),
        part=tile.image.area or WHOLE,
        mirrored=tile.mirrored,
        tint=tint,
        degrees=tile.degrees,
        opacity=tile.opacity,
    )


def lying(
    canvas: Canvas,
    picture: Picture,
    size: Point,
    degrees: float,
    tilt: float,
    *,
    tile: Tile | None = None,
    tint: str | None = None,
) -> pygame.Surface:
    """A top-down picture, turned and then foreshortened."""
    part, mirrored = (tile.image.area or WHOLE, tile.mirrored) if tile else (WHOLE, False)

    def flat(inner: Canvas) -> None:
        inner.picture(picture, inner.area, fit="stretch", part=part, mirrored=mirrored, tint=tint)

    def slanted() -> pygame.Surface:
        surface = canvas.composed((picture, part, mirrored, tint), size, flat)
        surface = pygame.transform.rotozoom(surface, -degrees, 1) if degrees else surface
        return pygame.transform.smoothscale(surface, (surface.width, max(1, round(surface.height * tilt))))

    return canvas.cached((picture, part, mirrored, tint, size, canvas.scale, degrees, tilt), slanted)


def picture_of(canvas: Canvas, image: TileImage) -> Picture:
    return image.name if image.name and canvas.sprites.exists(image.name) else image.path
