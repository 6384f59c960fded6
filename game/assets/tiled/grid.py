"""From Tiled's staggered columns, rows and pixels to the game's flat-topped hexes."""

import cmath
import math
from dataclasses import dataclass
from typing import TypeAlias

from game.language import tr
from game.rules.hexes import ROOT_3, Hex, plane_point

Cell: TypeAlias = tuple[int, int]
"""Column and row, as Tiled's status bar shows them."""

NEARLY_REGULAR = 0.1
MAX_DISTORTION = 0.6
"""By how much of the greater length a hex's width or side may differ from a regular one's."""


def rotated(point: complex, degrees: float) -> complex:
    """Points are complex numbers, with y down, so that a clockwise turn is a product."""
    return point * cmath.rect(1, math.radians(degrees))


def hex_centre(place: Hex) -> complex:
    return complex(*plane_point(place))


@dataclass(frozen=True)
class Grid:
    """The "plane" is measured in hex radii from the centre of cell 0,0, and its hexes are flat-topped."""

    width: int
    height: int
    side: int
    pointy: bool
    even_shifted: bool

    @property
    def regular(self) -> bool:
        return self._within(NEARLY_REGULAR)

    def _within(self, distortion: float) -> bool:
        long, short = (self.height, self.width) if self.pointy else (self.width, self.height)
        lengths = (short, long * ROOT_3 / 2), (self.side, long / 2)
        return (
            long >= 4
            and self.side < long
            and all(math.isclose(*pair, rel_tol=distortion) for pair in lengths)
        )

    def irregularity(self) -> str | None:
        """Why these hexes cannot be stretched into regular ones."""
        if self._within(MAX_DISTORTION) and min(self._steps) > 0:
            return None
        width, height = (222, 256) if self.pointy else (256, 222)
        return tr(
            "tiles of {width} x {height} with side length {side} are too far from regular hexes; "
            "in Map Properties use {good_width} x {good_height} with side length 128, "
            "or the same proportions",
            width=self.width,
            height=self.height,
            side=self.side,
            good_width=width,
            good_height=height,
        )

    @property
    def degrees(self) -> int:
        """The turn from the map to the plane. Swapping the axes instead would mirror the board."""
        return 30 if self.pointy else 0

    def corner(self, cell: Cell) -> complex:
        """The pixel at the cell's lower left, where Tiled anchors a tile."""
        column, row = cell
        across, down = self._steps
        shift = ((row if self.pointy else column) % 2 != self.even_shifted) / 2
        if self.pointy:
            return complex((column + shift) * across, row * down + self._drawn_size[1])
        return complex(column * across, (row + shift) * down + self._drawn_size[1])

    def centre(self, cell: Cell) -> complex:
        return self.corner(cell) + complex(self.width, -self.height) / 2

    def in_radii(self, pixels: complex) -> complex:
        across, down = self._steps
        wide, tall = (ROOT_3, 1.5) if self.pointy else (1.5, ROOT_3)
        return complex(pixels.real * wide / across, pixels.imag * tall / down)

    def on_plane(self, pixel: complex) -> complex:
        return rotated(self.in_radii(pixel - self.centre((0, 0))), self.degrees)

    def hex_of(self, cell: Cell) -> Hex:
        point = self.on_plane(self.centre(cell))
        q = round(point.real / 1.5)
        return q, round(point.imag / ROOT_3 - q / 2)

    def cell_of(self, place: Hex) -> Cell:
        point, unit = rotated(hex_centre(place), -self.degrees), self.in_radii(1 + 1j)
        return self.cell_at(self.centre((0, 0)) + complex(point.real / unit.real, point.imag / unit.imag))

    def cell_at(self, pixel: complex) -> Cell:
        across, down = self._steps
        column, row = int(pixel.real // across), int(pixel.imag // down)
        nearby = [(column + right, row + below) for right in (-1, 0, 1) for below in (-1, 0, 1)]
        return min(nearby, key=lambda cell: abs(self.centre(cell) - pixel))

    @property
    def _drawn_size(self) -> tuple[int, int]:
        """Tiled rounds down what lies on either hand of a hex's side, so a cell may lose a pixel."""
        across, down = (0, self.side) if self.pointy else (self.side, 0)
        return self.width - (self.width - across) % 2, self.height - (self.height - down) % 2

    @property
    def _steps(self) -> tuple[int, int]:
        """Pixels from one column and one row to the next."""
        width, height = self._drawn_size
        return (width, (height + self.side) // 2) if self.pointy else ((width + self.side) // 2, height)
