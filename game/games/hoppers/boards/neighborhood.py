"""A neighborhood as a designer painted it, moved and turned so that it is board 0 of the town.

Lengths are in hex radii (centre to corner). `rules.hexes.plane_point` gives the centre of a hex.
"""

from dataclasses import dataclass

from game.assets.tiled.tile import Tile
from game.rules.hexes import Hex
from game.rules.hoppers.setup import Kind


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
    """How many turns took the board from where it was painted to board 0."""
    problem: str = ""
    """Why its ground and decorations were left out, if they were."""

    @property
    def kinds(self) -> dict[Hex, Kind]:
        """The board as the rules see it."""
        return {place: plot.kind for place, plot in self.plots.items()}
