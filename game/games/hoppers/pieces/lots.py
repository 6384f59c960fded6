"""What stands on one hex: its building, tokens, riders and tag. Lengths are in radii from its centre."""

from dataclasses import replace
from typing import NamedTuple

from game.assets.tiled.tile import Tile, TileImage
from game.games.hoppers.pieces.board import draw_upright, picture_of
from game.games.hoppers.pieces.couriers import character_art, portrait, variant
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.tags import AGAIN, Part, Tag, draw_badge, draw_pill, draw_tag, label_growth
from game.rules.hexes import ROOT_3, Hex
from game.ui.box import Box, Point
from game.ui.canvas import BOTTOM, CENTRE, Canvas

BUILDING_SCALE, BUILDING_SPOT = 0.98, (0.04, 0.05)
MAKING_WAY = 0.2
RIDER_SIZE, ACTIVE_SIZE, CROWD_SIZE = 0.9, 1.34, 0.5
RIDER_FOOT, ACTIVE_FOOT = (-0.3, 0.44), (-0.17, 0.5)
CROWD_SPOTS = (0.6, 0.16), (0.46, -0.3), (0.04, -0.48), (0.3, 0.46), (-0.42, -0.44)
TOKEN_SIZE = 0.42
DUSK = "#77709a"


class Token(NamedTuple):
    courier: str
    today: bool


class Standing(NamedTuple):
    """A courier on a hex."""

    courier: str
    resting: bool = False
    active: bool = False


class Lot(NamedTuple):
    place: Hex
    building: Tile | str
    closed: bool = False
    lacks: int = 0
    """Deliveries that a restaurant still waits for."""
    tokens: tuple[Token, ...] = ()
    riders: tuple[Standing, ...] = ()
    """The first stands in front."""
    tag: Tag | None = None
    badges: tuple[str, ...] = ()
    """Icons for an ability or a goal, a Double Up, or the Compost Club."""


def building_box(projection: Projection, place: Hex) -> Box:
    size = BUILDING_SCALE * min(projection.tilt, 0.9) * projection.radius
    return Box.around(projection.near(place, *BUILDING_SPOT), 2 * size, ROOT_3 * size)


def rider_foot(projection: Projection, place: Hex) -> Point:
    return projection.near(place, *ACTIVE_FOOT)


def draw_building(canvas: Canvas, building: Tile | str, box: Box, *, closed: bool = False) -> None:
    """One that has no closed picture of its own is darkened and boarded up."""
    picture = building if isinstance(building, str) else picture_of(canvas, building.image)
    whole = isinstance(building, str) or building.image.area is None
    shut = variant(canvas, picture, "closed") if closed and whole and isinstance(picture, str) else None
    tint = DUSK if closed and not shut else None
    if isinstance(building, str):
        canvas.picture(shut or building, box, anchor=(CENTRE, BOTTOM), tint=tint)
    else:
        tile = replace(building, image=TileImage(shut, building.image.path)) if shut else building
        draw_upright(canvas, tile, box, tint)
    if tint:
        canvas.picture("hoppers/marks/boards", box)


def draw_lot(canvas: Canvas, projection: Projection, lot: Lot) -> None:
    """All but its tag, which must lie over the neighbours too."""
    place, radius = lot.place, projection.radius
    box = building_box(projection, place).moved(MAKING_WAY * radius * bool(lot.riders), 0)
    active = bool(lot.riders) and lot.riders[0].active
    if active:
        box = box.centred(box.w * 0.76, box.h * 0.76).moved(0.16 * radius, -0.14 * radius)
    draw_building(canvas, lot.building, box, closed=lot.closed)
    if len(lot.riders) < 2 and not active and AGAIN not in lot.badges:
        _draw_tokens(canvas, projection, lot)
    for rider in lot.riders[:1]:
        size, foot = (ACTIVE_SIZE, ACTIVE_FOOT) if rider.active else (RIDER_SIZE, RIDER_FOOT)
        _draw_standing(canvas, rider, projection.near(place, *foot), size * radius)
    # A second bicycle would be lost behind the first, so the others show their faces.
    for rider, spot in zip(lot.riders[1:], CROWD_SPOTS, strict=False):
        face = Box.around(projection.near(place, *spot), CROWD_SIZE * radius)
        canvas.picture(portrait(rider.courier), face, halo=True)


def label_spot(projection: Projection, lot: Lot) -> Point:
    return projection.near(lot.place, 0, (0.66 if lot.riders else 0.58) * projection.tilt)


def draw_labels(canvas: Canvas, projection: Projection, lot: Lot) -> None:
    growth, spot = label_growth(projection), label_spot(projection, lot)
    for icon, side in zip(lot.badges, (-0.42, 0.52), strict=False):
        draw_badge(canvas, Box.around(projection.near(lot.place, side, -0.48), 23 * growth), icon)
    if lot.tag:
        draw_tag(canvas, spot, lot.tag, growth)
    elif lot.lacks:
        lock = [Part("ui/icons/lock"), Part(words=str(lot.lacks), size=14)]
        spot = projection.near(lot.place, 0.6, 0.26) if lot.riders else spot
        draw_pill(canvas, spot, lock, "sand", growth * 0.86)


def draw_token(canvas: Canvas, box: Box, token: Token) -> None:
    canvas.picture("hoppers/marks/token_today" if token.today else "hoppers/marks/token_old", box)
    vegetable = character_art(token.courier, "vegetable")
    canvas.picture(vegetable, box.inset(box.w * 0.13))


def draw_rider(
    canvas: Canvas, picture: str, foot: Point, size: float, *, mirrored: bool = False, lean: float = 0
) -> None:
    canvas.picture(picture, Box.standing_on(foot, size, size), mirrored=mirrored, halo=True, degrees=lean)


def draw_base(canvas: Canvas, courier: str, foot: Point, size: float) -> None:
    """A pawn's base in the courier's colour, which says plainly which hex they are on."""
    base = Box.around((foot[0], foot[1] - size * 0.07), size, size * 0.36)
    canvas.picture("ui/disc", base, fit="stretch", tint=courier)


def _draw_standing(canvas: Canvas, rider: Standing, foot: Point, size: float) -> None:
    if not rider.active:
        draw_base(canvas, rider.courier, foot, size)
    draw_rider(canvas, character_art(rider.courier, "rest" if rider.resting else "stand"), foot, size)


def _draw_tokens(canvas: Canvas, projection: Projection, lot: Lot) -> None:
    """At the door, or beside the building when the door is taken."""
    count, size = len(lot.tokens), TOKEN_SIZE * projection.radius
    aside = bool(lot.riders or lot.tag or lot.lacks)
    step = min(TOKEN_SIZE, (0.6 if aside else 1.0) / max(1, count - 1))
    for index, token in enumerate(lot.tokens):
        along = (index - (count - 1) / 2) * step
        spot = (0.6, 0.22 + along) if aside else (along, 0.54 * projection.tilt)
        draw_token(canvas, Box.around(projection.near(lot.place, *spot), size), token)
