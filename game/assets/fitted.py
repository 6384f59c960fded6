"""Drawing a picture's frames as its fit says."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame
from PIL import Image, ImageOps

from game.assets import paper
from game.assets.fit import Fit
from game.assets.frames import as_image, as_surface, frame_size, frames
from game.assets.pictures import Size, is_svg
from game.assets.scaling import round_corners

CARD_CORNER = 0.06
LARGEST_SVG = 4096
"""The longer side at which one is drawn before it is trimmed."""


def fitted_frames(files: Sequence[Path], fit: Fit, sizes: Sequence[Size]) -> Iterator[list[pygame.Surface]]:
    """Each frame at each size."""
    cell = frame_size(files, fit)
    wanted = max(fit.enlargement(cell, max(sizes)), paper.WORKING_SIDE / max(cell) if fit.lift else 0)
    most = LARGEST_SVG / max(cell[0] * fit.strip, cell[1]) if is_svg(files[0]) else 1
    factor = most if fit.pixels else min(wanted, most)
    for frame in frames(files, fit, _times(cell, factor)):
        drawing = paper.lifted(frame, fit.lift) if fit.lift else frame
        yield [as_surface(placed(drawing, fit, size)) for size in sizes]


def placed(frame: Image.Image, fit: Fit, size: Size) -> Image.Image:
    """Trimmed, mirrored, turned, scaled and moved, on a clear canvas of this size."""
    factor = fit.enlargement(frame.size, size)
    left, top, right, bottom = (
        round(share * length) for share, length in zip(fit.trim, frame.size * 2, strict=True)
    )
    part = frame.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    shown = _times(part.size, factor)
    if all(abs(a - b) <= max(2, factor) for a, b in zip(shown, size, strict=True)):
        shown = size  # Rounding must leave no gap at the edge of what fills its canvas.
    if fit.pixels and 1 < factor < 8:  # Whole pixels first, or some would come out wider than others.
        part = part.resize(_times(part.size, math.ceil(factor)), Image.Resampling.NEAREST)
    if shown[0] < part.width:
        part = part.resize(shown, Image.Resampling.HAMMING, reducing_gap=2)
    part = ImageOps.mirror(part) if fit.mirror else part
    across, down = part.width / shown[0], part.height / shown[1]
    part = ImageOps.expand(part, 1) if fit.turn % 90 else part  # For a smooth edge.
    x, y = (
        round((whole - own) / 2 + shift * whole) + own / 2
        for whole, own, shift in zip(size, shown, fit.move, strict=True)
    )
    cos, sin = math.cos(math.radians(fit.turn)), math.sin(math.radians(fit.turn))
    from_canvas = (
        *(across * cos, across * sin, part.width / 2 - across * (x * cos + y * sin)),
        *(-down * sin, down * cos, part.height / 2 - down * (y * cos - x * sin)),
    )
    sampling = Image.Resampling.NEAREST if fit.pixels else Image.Resampling.BICUBIC
    result = part.transform(size, Image.Transform.AFFINE, from_canvas, sampling)
    return _as_a_card(result) if fit.face else result


def _as_a_card(face: Image.Image) -> Image.Image:
    surface = as_surface(Image.alpha_composite(Image.new("RGBA", face.size, "white"), face))
    round_corners(surface, max(1, round(min(face.size) * CARD_CORNER)))
    return as_image(surface)


def _times(size: tuple[float, float], factor: float) -> Size:
    return max(1, round(size[0] * factor)), max(1, round(size[1] * factor))
