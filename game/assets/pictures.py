"""Reading any picture file. No display is needed.

The decoders are imported only when they are needed: most launches find every picture drawn already.
"""

import io
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from game.assets.bounded import MAX_BITMAP_MEGABYTES, MAX_SVG_MEGABYTES, read_bounded
from game.assets.pack import default_folder

Size = tuple[int, int]

_SIGNS_OF_A_LINK = b"mage", b"\0"
"""`image` and `feImage` show another file; and in UTF-16 or gzip, a search of bytes would miss them."""


def is_svg(path: Path) -> bool:
    return path.suffix.lower() in (".svg", ".svgz")


def is_default(path: Path) -> bool:
    return Path(os.path.normpath(path)).is_relative_to(default_folder() / "art")


def content_of(path: Path) -> Iterator[bytes]:
    """The file, and those that it links to."""
    yield (content := read_bounded(path, MAX_SVG_MEGABYTES if is_svg(path) else MAX_BITMAP_MEGABYTES))
    if is_svg(path) and any(sign in content for sign in _SIGNS_OF_A_LINK):
        from game.assets import svg

        for linked in svg.linked_pictures(svg.read_svg(path), path):
            yield read_bounded(linked, MAX_BITMAP_MEGABYTES)


def picture_size(path: Path) -> tuple[float, float]:
    """Its natural width and height in pixels. Quick, since nothing is decoded."""
    if is_svg(path):
        from game.assets import svg

        return svg.natural_size(svg.read_svg(path), path)
    from game.assets import bitmaps

    return bitmaps.upright_size(bitmaps.open_bitmap(path))


def drawn(path: Path, sizes: Sequence[Size]) -> list[pygame.Surface]:
    """Stretched to each of these sizes, here and now, with no limit of time or memory."""
    if is_svg(path):
        from game.assets import svg

        return [pygame.image.load(io.BytesIO(svg.as_png(path, size))) for size in sizes]
    from game.assets import bitmaps

    return [
        pygame.image.frombytes(each.tobytes(), each.size, "RGBA") for each in bitmaps.resized(path, sizes)
    ]


def rasterize(path: Path, size: Size) -> bytes:
    """RGBA with straight alpha."""
    return pygame.image.tobytes(drawn(path, [size])[0], "RGBA")
