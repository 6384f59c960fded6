"""A neighborhood as a designer painted it, moved and turned so that it is board 0 of the town.

Lengths are in hex radii (centre to corner). `rules.hexes.plane_point` gives the centre of a hex.
"""

from dataclasses import dataclass
from pathlib import Path

from game.rules.hexes import Hex
from game.rules.hoppers.setup import Kind


@dataclass(frozen=True)
class TileImage:
    name: str | None
    """Its name in art/, tried through the pack before `path`."""
    path: Path
    area: tuple[float, float, float, float] | None = None
    """Left, top, width and height as fractions of the image, when the tile is part of a sheet."""


@dataclass(frozen=True)
class Tile:
    """A picture to mirror left to right if asked, and then to turn clockwise about its centre."""

    image: TileImage
    size: tuple[float, float]
    mirrored: bool = False
    degrees: float = 0.0
    opacity: float = 1.0


@dataclass(frozen=True)
class Plot:
    """A space. Its building stays upright however the board is turned."""

    kind: Kind
    building: Tile


@dataclass(frozen=True)
class Ground:
    """A top-down tile, which turns with the board."""

    centre: tuple[float, float]
    tile: Tile


@dataclass(frozen=True)
class Prop:
    """A decoration. The middle of its lower edge stands on `foot`, and it stays upright."""

    foot: tuple[float, float]
    tile: Tile


@dataclass(frozen=True)
class Neighborhood:
    id: str
    """The map's file name without its suffix, in lower case."""
    name: str
    colour: str
    """As `#rrggbb`, for its border and its row among the tips."""
    plots: dict[Hex, Plot]
    ground: tuple[Ground, ...]
    """In drawing order."""
    props: tuple[Prop, ...]
    turns: int = 0
    """How many turns took the wedge from where it was painted to board 0."""

    @property
    def kinds(self) -> dict[Hex, Kind]:
        """The board as the rules see it."""
        return {place: plot.kind for place, plot in self.plots.items()}
