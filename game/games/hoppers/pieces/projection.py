"""From a board's plane to the screen or the page."""

import cmath
import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.rules.hexes import ROOT_3, Hex, plane_point
from game.ui.box import Box, Point


class Projection(NamedTuple):
    origin: Point
    """Where hex 0,0 lies."""
    radius: float
    tilt: float = 1.0
    """How much of its height the ground keeps, seen from aslant."""
    turns: int = 0

    @classmethod
    def around(
        cls, places: Iterable[Hex], radius: float, tilt: float = 1, turns: int = 0
    ) -> tuple["Projection", Point]:
        """One that puts the corner of these hexes' bounding box at 0,0, and the size of that box."""
        cells = list(map(cls((0, 0), radius, tilt, turns).cell, places))
        left, top = min(cell.x for cell in cells), min(cell.y for cell in cells)
        size = max(cell.right for cell in cells) - left, max(cell.bottom for cell in cells) - top
        return cls((-left, -top), radius, tilt, turns), size

    @classmethod
    def within(
        cls, room: Box, places: Collection[Hex], largest: float, tilt: float = 1, turns: int = 0
    ) -> "Projection":
        """These hexes in the middle of the room, with the `largest` radius if they fit."""
        unit, (w, h) = cls.around(places, 1, tilt, turns)
        radius = min(largest, room.w / w, room.h / h)
        x, y, _, _ = room.centred(w * radius, h * radius)
        return unit.zoomed(radius, (x, y))

    def turned(self, turns: int) -> "Projection":
        return self._replace(turns=(self.turns + turns) % 6)

    def zoomed(self, zoom: float, offset: Point = (0, 0)) -> "Projection":
        x, y = self.origin
        return self._replace(origin=(x * zoom + offset[0], y * zoom + offset[1]), radius=self.radius * zoom)

    def point(self, on_plane: Point) -> Point:
        spot = complex(*on_plane) * cmath.rect(self.radius, self.turns * math.pi / 3)
        return self.origin[0] + spot.real, self.origin[1] + spot.imag * self.tilt

    def centre(self, place: Hex) -> Point:
        return self.point(plane_point(place))

    def cell(self, place: Hex) -> Box:
        return Box.around(self.centre(place), 2 * self.radius, ROOT_3 * self.radius * self.tilt)

    def near(self, place: Hex, right: float, down: float) -> Point:
        """A point some radii from a hex's centre, as the screen sees it."""
        x, y = self.centre(place)
        return x + right * self.radius, y + down * self.radius


def cell_holds(cell: Box, point: Point) -> bool:
    """Whether a point is in the flat-topped hex that fills a box."""
    across = abs(point[0] - cell.centre[0]) / (cell.w / 2)
    down = abs(point[1] - cell.centre[1]) / (cell.h / 2)
    return down <= 1 and across <= 1 - down / 2
