"""A whole town: the boards of a set-up, their borders and signs, fitted into the room that there is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.boards.neighborhood import Neighborhood
from game.games.hoppers.boards.reading import board_files, known_neighborhood
from game.games.hoppers.pieces.board import (
    building_art,
    draw_ground,
    draw_props,
    draw_upright,
    lying,
    prop_box,
)
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.signs import place_sign
from game.games.hoppers.words import screen as words
from game.rules.hexes import DIRECTIONS, ROOT_3, Hex, turned
from game.rules.hoppers.setup import Space
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.motion import between

POND: Hex = (0, 0)
LEAST_TILT, MOST_TILT = 0.74, 0.88
LARGEST_RADIUS = 96
PLAIN_COLOURS = ("#e2a92c", "#4f9d5b", "#c8553d", "#3f8fc4", "#8a63b8", "#e07f9c")

# In radii from a hex's centre. A building stands to the right, which leaves the left to a rider.
BUILDING_SCALE, PROP_SCALE = 0.78, 0.74
BUILDING_SHIFT = 0.24, -0.03
HEADROOM, FOOTROOM = 0.08, 0.16


@dataclass(frozen=True, eq=False)
class District:
    name: str
    colour: str
    hexes: frozenset[Hex]
    board: Neighborhood | None
    """None when its map is missing, or no longer fits the set-up."""


class Town:
    def __init__(self, spaces: Sequence[Space], boards: Sequence[Neighborhood | None]) -> None:
        self.spaces = {space.hex: space for space in spaces}
        count = max(space.neighborhood for space in spaces) + 1
        padded = [*boards, *[None] * count]
        self.districts = [_district(number, spaces, padded[number]) for number in range(count)]

    def fitted(self, room: Box, avoid: Sequence[Box] = ()) -> Projection:
        """The turn, size and tilt at which the town is largest and clear of the boxes to avoid."""
        return max(
            (self._fitted(room, avoid, turns) for turns in range(6)), key=lambda fit: round(fit.radius)
        )

    def _fitted(self, room: Box, avoid: Sequence[Box], turns: int) -> Projection:
        unit = Projection((0, 0), 1, 1, turns)
        spots = [unit.centre(place) for place in (*self.spaces, POND)]
        xs, ys = zip(*spots, strict=True)
        wide, deep = max(xs) - min(xs) + 2.1, max(ys) - min(ys) + ROOT_3
        while True:
            radius = min(LARGEST_RADIUS, room.w / wide, room.h / (deep * LEAST_TILT + HEADROOM + FOOTROOM))
            tilt = min(MOST_TILT, (room.h / radius - HEADROOM - FOOTROOM) / deep)
            x = room.centre[0] - (max(xs) + min(xs)) / 2 * radius
            y = room.centre[1] - (max(ys) + min(ys)) / 2 * radius * tilt
            fit = Projection((x, y), radius, tilt, turns)
            taken = [fit.cell(place).inset(radius / 4, 0) for place in self.spaces]
            if room.h < 200 or not any(box.overlaps(other) for box in taken for other in avoid):
                return fit
            room = room._replace(h=room.h - 8)

    def signs(self, projection: Projection, room: Box, avoid: Sequence[Box]) -> dict[District, Box]:
        signs: dict[District, Box] = {}
        props = self.prop_boxes(projection)
        for district in (district for district in self.districts if district.hexes):
            clear_of = [*avoid, *signs.values()]
            signs[district] = place_sign(
                district.hexes, {*self.spaces, POND}, projection, room, clear_of, props
            )
        return signs

    def prop_boxes(self, projection: Projection) -> list[Box]:
        return [
            prop_box(prop, projection.turned(number), PROP_SCALE)
            for number, district in enumerate(self.districts)
            for prop in (district.board.props if district.board else ())
        ]

    def draw_land(self, canvas: Canvas, projection: Projection) -> None:
        """All that lies under the buildings."""
        for place in self.spaces:
            slab = projection.cell(place).inset(-1).moved(0, FOOTROOM * projection.radius)
            canvas.picture("hoppers/countryside/slab", slab, fit="stretch")
        if POND not in self.spaces:
            canvas.picture("hoppers/countryside/pond", projection.cell(POND).inset(-1), fit="stretch")
        for number, district in enumerate(self.districts):
            if not (district.board and district.board.ground):
                for cell in map(projection.cell, district.hexes):
                    canvas.picture(
                        "hoppers/ground/plain", cell.inset(-0.5), fit="stretch", tint=_pale(district.colour)
                    )
            else:
                draw_ground(canvas, district.board.ground, projection.turned(number))
        for place in self.spaces:
            canvas.picture("hoppers/marks/space", projection.cell(place), fit="stretch")
        for district in self.districts:
            _draw_border(canvas, district, projection)
        for number, district in enumerate(self.districts):
            if district.board:
                draw_props(canvas, district.board.props, projection.turned(number), PROP_SCALE)

    def draw_buildings(self, canvas: Canvas, projection: Projection) -> None:
        for place in sorted(self.spaces, key=lambda place: projection.centre(place)[1]):
            space = self.spaces[place]
            board = self.districts[space.neighborhood].board
            size = BUILDING_SCALE * projection.radius
            box = Box.around(projection.near(place, *BUILDING_SHIFT), 2 * size, ROOT_3 * size)
            plot = board.plots[turned(place, -space.neighborhood)] if board else None
            if plot and plot.kind == space.kind:
                draw_upright(canvas, plot.building, box)
            else:
                canvas.picture(building_art(space.kind), box)


def load_town(
    pack: Pack,
    spaces: Sequence[Space],
    ids: Sequence[str],
    before: Town | None,
    report: Callable[[str], object],
) -> Town:
    """A broken map is reported, and keeps the look that it had in the town before."""
    files = board_files(pack)
    boards = []
    for number, id in enumerate(ids):
        board = None
        try:
            board = known_neighborhood(files[id], pack) if id in files else None
        except BadInputError as error:
            report(str(error))
            board = before.districts[number].board if before and number < len(before.districts) else None
        boards.append(board)
    return Town(spaces, boards)


def _district(number: int, spaces: Sequence[Space], board: Neighborhood | None) -> District:
    hexes = frozenset(space.hex for space in spaces if space.neighborhood == number)
    if board and hexes == {turned(place, number) for place in board.plots}:
        return District(board.name, board.colour, hexes, board)
    return District(
        words.unnamed_neighborhood(number), PLAIN_COLOURS[number % len(PLAIN_COLOURS)], hexes, None
    )


def _pale(colour: str) -> str:
    return "#" + "".join(f"{round(255 - (255 - level) * 0.35):02x}" for level in bytes.fromhex(colour[1:]))


def _draw_border(canvas: Canvas, district: District, projection: Projection) -> None:
    """Just inside the edge, so that two neighborhoods' borders lie side by side."""
    size = projection.radius * 1.04, projection.radius * 0.15
    for place in sorted(district.hexes):
        for side, (dq, dr) in enumerate(DIRECTIONS):
            beyond = place[0] + dq, place[1] + dr
            if beyond not in district.hexes:
                degrees = (120 + 60 * (side + projection.turns)) % 180
                band = lying(
                    canvas, "hoppers/countryside/border", size, degrees, projection.tilt, tint=district.colour
                )
                canvas.stamp(band, between(projection.centre(place), projection.centre(beyond), 0.468))
