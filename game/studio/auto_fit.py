"""A sensible first fit for a file, from what it shows and from the default picture that it replaces."""

from collections.abc import Sequence
from contextlib import closing
from functools import reduce
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from game.assets.fit import LEAST_SCALE, MAX_FRAMES, NO_FIT, Fit, write_fit
from game.assets.frames import as_image
from game.assets.mipmap import Mipmap
from game.assets.pack import PICTURE_SUFFIXES, Pack
from game.assets.picture_worker import PictureWorker
from game.assets.pictures import is_svg
from game.studio.catalogue import catalogue, fills_its_place, may_be_a_face
from game.ui.box import Box

CARD_CANVAS = 300, 420
SAMPLE_SIDE = 960
USUAL_LIFT = 2
PIXEL_ART_SIDE, PIXEL_ART_COLOURS = 320, 64
"""The most that a frame of pixel art is taken to have."""
SHAPE_TOLERANCE = 0.04


class Place(NamedTuple):
    """What a picture has to fit."""

    canvas: tuple[float, float] | None
    """The default's. None if the picture is stretched or cropped to fill its place."""
    painted: Box
    """The part of that canvas that the default paints, in shares of it."""
    may_be_face: bool


def fit_by_itself(pack: Pack, name: str, file: Path) -> bool:
    """Stores a fit beside a file that stands for the picture of this name. False if it needs none."""
    files = pack.run_with(file)
    with closing(PictureWorker()) as worker:
        fit = sensible_fit(files, place_of(pack, name, worker), worker)
    write_fit(files[0], fit)
    return fit != NO_FIT


def place_of(pack: Pack, name: str, worker: PictureWorker) -> Place:
    """A picture that is new in a pack takes after the default's first in its folder."""
    default = pack.default
    assets = [each for each in catalogue(Pack()) if each.frames]
    akin = (each for each in assets if each.folder == f"art/{name}".rpartition("/")[0])
    asset = next((each for each in assets if each.name == f"art/{name}"), None) or next(akin, None)
    original = asset and default.find(f"art/{asset.frames[-1]}", PICTURE_SUFFIXES)
    if not original or fills_its_place(name):
        return Place(None, Box(0, 0, 1, 1), False)
    mipmap = Mipmap(original)
    painted = _painted(sample(mipmap, 240, worker)) or Box(0, 0, 1, 1)
    return Place(mipmap.natural_size, painted, may_be_a_face(name))


def sample(mipmap: Mipmap, side: int, worker: PictureWorker) -> list[Image.Image]:
    """Its frames, at no more than about this size."""
    side = max(each for each in mipmap.sides if each <= max(side, mipmap.sides[0]))
    if not (mipmap.has(side) and mipmap.level(side, mipmap.frame_count - 1)):
        worker.order(mipmap, [side]).result()
    return [as_image(level) for frame in range(mipmap.frame_count) if (level := mipmap.level(side, frame))]


def sensible_fit(files: Sequence[Path], place: Place, worker: PictureWorker) -> Fit:
    plain = Mipmap(files[0], files, NO_FIT)
    frames, (width, height) = sample(plain, SAMPLE_SIDE, worker), plain.natural_size
    strip = 1
    if place.canvas and not plain.loops and width / height > 1.5 * place.canvas[0] / place.canvas[1]:
        strip = _strip_length(frames[0], round(width))
        frames = _cells(frames[0], strip)
    cell = width / strip, height
    is_small = max(cell) <= PIXEL_ART_SIDE and not is_svg(files[0])
    fit = Fit(strip=strip, pixels=is_small and _is_pixel_art(frames[0]))
    if place.canvas is None:
        return fit
    painted = _painted(frames)
    is_solid = ImageStat.Stat(frames[0]).mean[3] > 240
    if is_solid and not fit.pixels and not plain.loops:
        lifted = sample(Mipmap(files[0], files, replace(fit, lift=USUAL_LIFT)), SAMPLE_SIDE, worker)
        drawing = _painted(lifted)
        if (
            drawing
            and max(drawing.w, drawing.h) < 0.97
            and drawing.w * drawing.h < 0.75
            and _has_pale_margin(frames[0], lifted[0])
        ):
            return _in_place(replace(fit, lift=USUAL_LIFT), cell, drawing, place)
    if is_solid and place.may_be_face and _same_shape(cell, CARD_CANVAS):
        return as_face(fit, cell, place, True)
    if painted is None:
        return fit
    # Drawn over the default's canvas, it is where its artist wants it.
    is_ample = max(painted.w / place.painted.w, painted.h / place.painted.h) > 0.7
    if _same_shape(cell, place.canvas) and is_ample and not fit.pixels:
        return fit
    return _in_place(fit, cell, painted, place)


def as_face(fit: Fit, cell: tuple[float, float], place: Place, face: bool) -> Fit:
    """Covering a whole card, or back in the place of its picture."""
    if not face:
        left, top, right, bottom = fit.trim
        fit = replace(fit, face=False, frame=True, lettering=True)
        return _in_place(fit, cell, Box(left, top, right - left, bottom - top), place)
    spare = [whole / own for whole, own in zip(CARD_CANVAS, fit.trimmed(cell), strict=True)]
    scale = 1 if fit.lift else min(2, max(spare) / min(spare))
    return replace(fit, face=True, canvas=CARD_CANVAS, scale=scale, move=(0, 0))


def _in_place(fit: Fit, cell: tuple[float, float], painted: Box, place: Place) -> Fit:
    """As large as the default's paint, and standing where that stands."""
    assert place.canvas
    trim = painted.x, painted.y, min(1, painted.right), min(1, painted.bottom)
    fit, room = replace(fit, trim=trim, canvas=place.canvas, scale=1), place.painted
    factor = fit.enlargement(cell, (room.w * place.canvas[0], room.h * place.canvas[1]))
    height = factor * fit.trimmed(cell)[1] / place.canvas[1]
    scale = max(LEAST_SCALE, factor / fit.enlargement(cell, place.canvas))
    return replace(fit, scale=scale, move=(room.centre[0] - 0.5, room.bottom - height / 2 - 0.5))


def _painted(frames: Sequence[Image.Image]) -> Box | None:
    """In shares of a frame. A faint shadow or glow counts, and an eraser's leavings do not."""
    alpha = reduce(ImageChops.lighter, (frame.getchannel("A") for frame in frames))
    if not (edges := alpha.point(lambda value: value > 16).getbbox()):
        return None
    left, top, right, bottom = (edge / length for edge, length in zip(edges, alpha.size * 2, strict=True))
    return Box(left, top, right - left, bottom - top)


def _has_pale_margin(photo: Image.Image, lifted: Image.Image) -> bool:
    """A painting with a pale sky is no drawing on paper: little of what would go is paper."""
    _, saturation, value = photo.convert("RGB").convert("HSV").split()
    pale = ImageChops.darker(
        saturation.point(lambda s: 255 * (s < 70)), value.point(lambda v: 255 * (v > 80))
    )
    gone = ImageChops.invert(lifted.getchannel("A"))
    return ImageStat.Stat(pale, gone).mean[0] > 0.4 * 255


def _same_shape(one: tuple[float, float], other: tuple[float, float]) -> bool:
    return abs(one[0] * other[1] / (one[1] * other[0]) - 1) < SHAPE_TOLERANCE


def _is_pixel_art(frame: Image.Image) -> bool:
    """Few colours, and no soft edge."""
    colours = frame.getcolors(PIXEL_ART_COLOURS)
    return colours is not None and not any(frame.getchannel("A").histogram()[1:255])


def _strip_length(strip: Image.Image, width: int) -> int:
    """Into how many equal frames it falls that look much alike. One, if it is no strip."""

    def likeness(count: int) -> float:
        shapes = [cell.getchannel("A") for cell in _cells(strip, count)]
        shared = sum(ImageStat.Stat(ImageChops.darker(*pair)).sum[0] for pair in pairwise(shapes))
        return shared / max(
            1, sum(ImageStat.Stat(ImageChops.lighter(*pair)).sum[0] for pair in pairwise(shapes))
        )

    def is_apart(count: int) -> bool:
        cuts = (round(strip.width * cut / count) for cut in range(1, count))
        return all(ImageStat.Stat(strip.crop((x - 1, 0, x + 1, strip.height))).mean[3] < 64 for x in cuts)

    squares = strip.width / strip.height
    counts = (n for n in range(2, MAX_FRAMES + 1) if width % n == 0 and 0.4 < squares / n < 1.9)
    return max((n for n in counts if is_apart(n) and likeness(n) > 0.5), default=1)


def _cells(strip: Image.Image, count: int) -> list[Image.Image]:
    lefts = (round(strip.width * cell / count) for cell in range(count))
    return [strip.crop((left, 0, left + strip.width // count, strip.height)) for left in lefts]
