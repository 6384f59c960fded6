"""Any picture file as pixels of the size wanted. No display is needed.

`svg` is imported only when it is needed: most launches find every picture in the cache.
"""

import io
from pathlib import Path

import pygame

from game.assets import bitmaps


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def picture_size(path: Path) -> tuple[float, float]:
    """Its natural width and height in pixels."""
    if is_svg(path):
        from game.assets import svg

        return svg.natural_size(svg.read_svg(path), path)
    return bitmaps.read_bitmap(path)[1]


def rasterize(path: Path, size: tuple[int, int]) -> bytes:
    """RGBA with straight alpha, stretched to exactly this size."""
    return pygame.image.tobytes(_drawn(path, size), "RGBA")


def screen_pixels(path: Path, size: tuple[int, int]) -> bytes:
    """The same as BGRA, which pygame draws quickly as it is, with no converted copy."""
    return pygame.image.tobytes(_drawn(path, size), "BGRA")


def _drawn(path: Path, size: tuple[int, int]) -> pygame.Surface:
    if is_svg(path):
        from game.assets import svg

        return pygame.image.load(io.BytesIO(svg.as_png(path, size)))
    return pygame.image.frombuffer(bitmaps.scaled_pixels(path, size), size, "RGBA")
