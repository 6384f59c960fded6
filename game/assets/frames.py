"""The frames of a picture: those in a GIF, an APNG or a WebP, along a strip, or in numbered files."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame
from PIL import Image, ImageOps

from game.assets import bitmaps
from game.assets.fit import MAX_FRAMES, Fit
from game.assets.pictures import Size, drawn, is_svg, picture_size
from game.language import tr

MAX_MEGAPIXELS = 128
HASTY_MS, USUAL_MS = 10, 100
"""Browsers slow down a frame that is this short, and files are made to look right there."""
ANIMATED_FORMATS = ("GIF", "PNG", "WEBP")


def timing(files: Sequence[Path], fit: Fit) -> list[float]:
    """Each frame's seconds, or 0 where the file does not say. Past a limit, only the first frame counts."""
    if past_limit(files):
        return [0]
    if len(files) > 1 or fit.strip > 1 or is_svg(files[0]):
        return [0] * (len(files) if len(files) > 1 else fit.strip)
    lengths = [frame.info.get("duration") or 0 for frame in _own_frames(files[0])]
    return [(length if length > HASTY_MS else USUAL_MS) / 1000 for length in lengths]


def past_limit(files: Sequence[Path]) -> str | None:
    count, (width, height) = len(files), picture_size(files[0])
    if count == 1 and not is_svg(files[0]):
        count = len(_numbers(bitmaps.open_bitmap(files[0]), files[0]))
    if count <= MAX_FRAMES and (count == 1 or count * width * height <= MAX_MEGAPIXELS * 10**6):
        return None
    return tr(
        "{path}: only the first of its {count} frames is shown. An animation may have {frames} frames, "
        "with {megapixels} million pixels in all.",
        path=files[0],
        count=count,
        frames=MAX_FRAMES,
        megapixels=MAX_MEGAPIXELS,
    )


def frame_size(files: Sequence[Path], fit: Fit) -> tuple[float, float]:
    width, height = picture_size(files[0])
    return (width if len(files) > 1 else width / fit.strip), height


def frames(files: Sequence[Path], fit: Fit, size: Size) -> Iterator[Image.Image]:
    """Each at this size, in RGBA."""
    path, (width, height) = files[0], size
    if len(files) > 1:
        for file in files:
            w, h = picture_size(file)
            factor = min(width / w, height / h)
            frame = _still(file, (max(1, round(w * factor)), max(1, round(h * factor))))
            yield ImageOps.pad(frame, size, centering=(0.5, 1))
    elif fit.strip > 1 or is_svg(path):
        strip = _still(path, (width * fit.strip, height))
        yield from (strip.crop((left, 0, left + width, height)) for left in range(0, strip.width, width))
    else:
        yield from (bitmaps.resized_frame(frame, path, [size])[0] for frame in _own_frames(path))


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def as_surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def _still(path: Path, size: Size) -> Image.Image:
    return as_image(drawn(path, [size])[0])


def _own_frames(path: Path) -> Iterator[Image.Image]:
    """One image, moved on to each frame in turn. A still one is not decoded."""
    image = bitmaps.open_bitmap(path)
    numbers = _numbers(image, path)
    for number in numbers:
        try:
            if numbers != range(1):
                image.seek(number)
                image.load()
        except bitmaps.DECODING_ERRORS as error:
            raise bitmaps.broken(path) from error
        yield image


def _numbers(image: Image.Image, path: Path) -> range:
    """An APNG may begin with a picture for programs that cannot play it."""
    try:
        count = getattr(image, "n_frames", 1) if image.format in ANIMATED_FORMATS else 1
    except bitmaps.DECODING_ERRORS as error:
        raise bitmaps.broken(path) from error
    return range(int(count > 1 and image.info.get("default_image", 0)), count)
