"""A whole town: the boards of a set-up, with their borders, fitted into the room that there is."""

from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import dataclass, replace

from game.assets.pack import Pack
from game.assets.tiled.tile import Tile
from game.games.hoppers.boards.neighborhood import Neighborhood, Prop
from game.games.hoppers.boards.shelf import board_files, board_of
from game.games.hoppers.pieces.board import (
    building_art,
    draw_ground,
    draw_props,
    lying,
    prop_box,
)
from game.games.hoppers.pieces.lots import building_box, draw_building
from game.games.hoppers.pieces.projection import Projection, cell_holds
from game.language import tr
from game.rules.hexes import DIRECTIONS, ROOT_3, Hex, turned
from game.rules.hoppers.setup import Space
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.motion import between

POND: Hex = (0, 0)
LEAST_TILT, MOST_TILT = 0.8, 0.92
LARGEST_RADIUS = 96
USUAL_ROOM = Box(0, 0, 784, 704)
"""Between the table's two columns."""
PLAIN_COLOURS = ("#e2a92c", "#4f9d5b", "#c8553d", "#3f8fc4", "#8a63b8", "#e07f9c")

PROP_SCALE, FAINT = 0.74, 0.3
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
        # The same way round in every room, so that it can be recognised, and never spins in a resize.
        self._turns = max(range(6), key=lambda turns: round(self._turned(USUAL_ROOM, turns).radius))

    def fitted(self, room: Box) -> Projection:
        """The size and tilt at which the town is largest."""
        return self._turned(room, self._turns)

    def _turned(self, room: Box, turns: int) -> Projection:
        xs, ys = zip(*map(Projection((0, 0), 1, 1, turns).centre, (*self.spaces, POND)), strict=True)
        wide, deep = max(xs) - min(xs) + 2.1, max(ys) - min(ys) + ROOT_3
        radius = min(LARGEST_RADIUS, room.w / wide, room.h / (deep * LEAST_TILT + HEADROOM + FOOTROOM))
        tilt = min(MOST_TILT, (room.h / radius - HEADROOM - FOOTROOM) / deep)
        x = room.centre[0] - (max(xs) + min(xs)) / 2 * radius
        y = room.centre[1] - (max(ys) + min(ys)) / 2 * radius * tilt - (FOOTROOM - HEADROOM) / 2 * radius
        return Projection((x, y), radius, tilt, turns)

    def place(self, id: Hashable) -> Hex | None:
        """The hex that a target's id stands for, if it is one."""
        return next((place for place in self.spaces if place == id), None)

    def building(self, place: Hex) -> Tile | str:
        """The tile that the map has there, or else the picture of its kind."""
        space = self.spaces[place]
        board = self.districts[space.neighborhood].board
        plot = board.plots[turned(place, -space.neighborhood)] if board else None
        return plot.building if plot and plot.kind == space.kind else building_art(space.kind)

    def prop_boxes(self, projection: Projection) -> list[Box]:
        return [
            prop_box(prop, projection.turned(number), PROP_SCALE)
            for number, district in enumerate(self.districts)
            for prop in (district.board.props if district.board else ())
        ]

    def draw_land(self, canvas: Canvas, projection: Projection, *, calm: bool = False) -> None:
        """All that lies under the buildings. When `calm`, no decoration on a space can pass for a piece."""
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
        self.draw_borders(canvas, projection)
        for number, district in enumerate(self.districts):
            if district.board:
                own, props = projection.turned(number), district.board.props
                cells = [projection.cell(place).inset(-2) for place in self.spaces] if calm else []
                draw_props(canvas, [_faded_on(cells, own, prop) for prop in props], own, PROP_SCALE)

    def draw_borders(
        self, canvas: Canvas, projection: Projection, only: Container[Hex] | None = None
    ) -> None:
        for district in self.districts:
            for place in sorted(district.hexes):
                if only is None or place in only:
                    _draw_border(canvas, district, place, projection)

    def draw_buildings(self, canvas: Canvas, projection: Projection) -> None:
        for place in sorted(self.spaces, key=lambda place: projection.centre(place)[1]):
            draw_building(canvas, self.building(place), building_box(projection, place))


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
        board, mistake = board_of(pack, id) if id in files else (None, "")
        if mistake:
            report(mistake)
            board = before.districts[number].board if before and number < len(before.districts) else board
        elif board and board.problem:
            report(f"{files[id]}: {board.problem}")
        boards.append(board)
    return Town(spaces, boards)


def _district(number: int, spaces: Sequence[Space], board: Neighborhood | None) -> District:
    hexes = frozenset(space.hex for space in spaces if space.neighborhood == number)
    if board and hexes == {turned(place, number) for place in board.plots}:
        return District(board.name, board.colour, hexes, board)
    name = tr("Quarter {number}", number=number + 1)
    return District(name, PLAIN_COLOURS[number % len(PLAIN_COLOURS)], hexes, None)


def _faded_on(cells: Sequence[Box], projection: Projection, prop: Prop) -> Prop:
    foot = projection.point(prop.foot)
    if any(cell_holds(cell, foot) for cell in cells):
        return replace(prop, tile=replace(prop.tile, opacity=prop.tile.opacity * FAINT))
    return prop


def _pale(colour: str) -> str:
    return "#" + "".join(f"{round(255 - (255 - level) * 0.35):02x}" for level in bytes.fromhex(colour[1:]))


def _draw_border(canvas: Canvas, district: District, place: Hex, projection: Projection) -> None:
    """Just inside the edge, so that two neighborhoods' borders lie side by side."""
    size = projection.radius * 1.04, projection.radius * 0.15
    for side, (dq, dr) in enumerate(DIRECTIONS):
        beyond = place[0] + dq, place[1] + dr
        if beyond not in district.hexes:
            degrees = (120 + 60 * (side + projection.turns)) % 180
            band = lying(
                canvas, "hoppers/countryside/border", size, degrees, projection.tilt, tint=district.colour
            )
            canvas.stamp(band, between(projection.centre(place), projection.centre(beyond), 0.468))
