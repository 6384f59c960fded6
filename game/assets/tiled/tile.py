"""A picture as a map uses it."""

from dataclasses import dataclass
from pathlib import Path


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
