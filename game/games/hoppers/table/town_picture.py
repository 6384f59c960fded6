"""Drawing the town and what lies on it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import pygame

from game.games.hoppers.pieces.countryside import draw_countryside, light_at
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.signs import draw_sign
from game.games.hoppers.pieces.town import BUILDING_SHIFT, POND, Town
from game.games.hoppers.table import spots
from game.games.hoppers.table.shown import Shown
from game.pieces.characters import character_art, portrait
from game.rules.hexes import Hex
from game.rules.hoppers.table import Delivery
from game.scenes.table.frame import Frame
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.compositor import paint
from game.ui.surfaces import tint
from game.ui.widgets import Still, Widget

LANTERN_HOUR = 0.6

_signs_of = lru_cache(maxsize=1)(Town.signs)
"""Placing them is slow, and the land may take several frames to compose."""


def draw_land(
    canvas: Canvas, town: Town, projection: Projection, frame: Frame, avoid: tuple[Box, ...], hour: float
) -> None:
    """The light falls on the land alone, so that buildings and tokens read as well at dusk as at noon."""
    size = canvas.area.w, canvas.area.h

    def at_noon(inner: Canvas) -> None:
        taken = [projection.cell(place).inset(4, -6) for place in (*town.spaces, POND)]
        signs = _signs_of(town, projection, frame.stage, avoid)
        draw_countryside(inner, [*taken, *signs.values(), *town.prop_boxes(projection)])
        town.draw_land(inner, projection)
        for district, box in signs.items():
            draw_sign(inner, box, district.name, district.colour)

    def lit() -> pygame.Surface:
        lanterns = Canvas(canvas.palette, canvas.scale, canvas.area)
        if hour >= LANTERN_HOUR:
            for place in town.spaces:
                glow = Box.around(projection.near(place, BUILDING_SHIFT[0], 0), projection.radius * 1.9)
                lanterns.picture("hoppers/countryside/glow", glow, opacity=hour * hour * 0.8)
        unlit = canvas.composed((town, projection), size, at_noon, opaque=True)
        land = canvas.palette.blank(unlit.size, opaque=True)
        land.blit(unlit)
        tint(land, light_at(canvas.theme.daylight, hour))
        paint(land, lanterns.stamps)
        return land

    canvas.stamp(canvas.cached((town, projection, hour, size, canvas.scale), lit), canvas.area.centre)


def draw_rings(canvas: Canvas, projection: Projection, mark: str, places: Iterable[Hex]) -> None:
    for place in places:
        canvas.picture(f"hoppers/marks/{mark}", projection.cell(place), fit="stretch")


def draw_rider(canvas: Canvas, courier: str, picture: str, box: Box, *, mirrored: bool = False) -> None:
    canvas.picture("ui/disc", box.inset(box.w * 0.05).moved(0, box.h * 0.03), tint=courier)
    canvas.picture(picture, box, mirrored=mirrored, halo=True)


def piece_widgets(projection: Projection, shown: Shown, couriers: Sequence[str]) -> Iterator[Widget]:
    ridden = {rider.place for rider in shown.riders}
    for place, deliveries in shown.tokens.items():
        seats = shown.seats_at(place) if place in ridden else []
        if deliveries or seats:
            resting = bool(seats) and shown.riders[seats[0]].resting
            yield Still(_draw_pieces, place, projection, couriers, seats, resting, tuple(deliveries))


def _draw_pieces(
    canvas: Canvas,
    place: Hex,
    projection: Projection,
    couriers: Sequence[str],
    seats: Sequence[int],
    resting: bool,
    deliveries: Sequence[Delivery],
) -> None:
    """Tokens, and the riders on a hex: one in full, the others as badges beside the tokens."""
    if seats:
        courier = couriers[seats[0]]
        picture = character_art(courier, "rest" if resting else "stand")
        draw_rider(canvas, courier, picture, spots.rider_box(projection, place))
    waiting = seats[1:]
    boxes = spots.token_boxes(projection, place, len(waiting) + len(deliveries))
    for seat, box in zip(waiting, boxes, strict=False):
        canvas.picture(portrait(couriers[seat]), box.inset(-2))
    for delivery, box in zip(deliveries, boxes[len(waiting) :], strict=True):
        box = box.inset(-1 if delivery.today else box.w * 0.06)
        canvas.picture("hoppers/marks/token_today" if delivery.today else "hoppers/marks/token_old", box)
        canvas.picture(character_art(couriers[delivery.seat], "vegetable"), box.inset(box.w * 0.12))
