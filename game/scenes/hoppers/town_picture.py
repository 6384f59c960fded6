"""Drawing the town and what lies on it."""

from collections.abc import Iterable, Sequence

from game.pieces.characters import character_art, portrait
from game.pieces.countryside import draw_countryside, light_at
from game.pieces.projection import Projection
from game.pieces.signs import draw_sign
from game.pieces.town import BUILDING_SHIFT, Town
from game.rules.hexes import Hex
from game.scenes.hoppers import spots
from game.scenes.hoppers.shown import Shown
from game.scenes.table.frame import Frame
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.surfaces import tinted

LANTERN_HOUR = 0.6


def draw_land(
    canvas: Canvas, town: Town, projection: Projection, frame: Frame, avoid: tuple[Box, ...], hour: float
) -> None:
    """The light falls on the land alone, so that buildings and tokens read as well at dusk as at noon."""
    size = canvas.area.w, canvas.area.h

    def at_noon(inner: Canvas) -> None:
        taken = [projection.cell(place).inset(4, -6) for place in (*town.spaces, (0, 0))]
        signs = town.signs(projection, frame.stage, avoid)
        draw_countryside(inner, [*taken, *signs.values(), *town.prop_boxes(projection)])
        town.draw_land(inner, projection)
        for district, box in signs.items():
            draw_sign(inner, box, district.name, district.colour)

    def lit(inner: Canvas) -> None:
        light = light_at(canvas.palette.theme.daylight, hour)
        land = canvas.composed((town, projection), size, at_noon, opaque=True)
        inner.stamp(tinted(land, light), inner.area.centre)
        if hour >= LANTERN_HOUR:
            for place in town.spaces:
                glow = Box.around(projection.near(place, BUILDING_SHIFT[0], 0), projection.radius * 1.9)
                inner.picture("hoppers/countryside/glow", glow, opacity=hour * hour * 0.8)

    canvas.stamp(canvas.composed((town, projection, hour), size, lit, opaque=True), canvas.area.centre)


def draw_rings(canvas: Canvas, projection: Projection, mark: str, places: Iterable[Hex]) -> None:
    for place in places:
        canvas.picture(f"hoppers/marks/{mark}", projection.cell(place), fit="stretch")


def draw_rider(canvas: Canvas, courier: str, picture: str, box: Box, *, mirrored: bool = False) -> None:
    canvas.picture("ui/disc", box.inset(box.w * 0.05).moved(0, box.h * 0.03), tint=courier)
    canvas.picture(picture, box, mirrored=mirrored, halo=True)


def draw_pieces(canvas: Canvas, projection: Projection, shown: Shown, couriers: Sequence[str]) -> None:
    """Tokens, and the riders on each hex: one in full, the others as badges beside the tokens."""
    for place, deliveries in shown.tokens.items():
        seats = shown.seats_at(place)
        if not deliveries and not seats:
            continue
        if seats:
            pose = "rest" if shown.riders[seats[0]].resting else "stand"
            courier = couriers[seats[0]]
            draw_rider(canvas, courier, character_art(courier, pose), spots.rider_box(projection, place))
        waiting = seats[1:]
        boxes = spots.token_boxes(projection, place, len(waiting) + len(deliveries))
        for seat, box in zip(waiting, boxes, strict=False):
            canvas.picture(portrait(couriers[seat]), box.inset(-2))
        for delivery, box in zip(deliveries, boxes[len(waiting) :], strict=True):
            box = box.inset(-1 if delivery.today else box.w * 0.06)
            canvas.picture("hoppers/marks/token_today" if delivery.today else "hoppers/marks/token_old", box)
            canvas.picture(character_art(couriers[delivery.seat], "vegetable"), box.inset(box.w * 0.12))
