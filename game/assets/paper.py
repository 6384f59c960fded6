"""Lifting a drawing off the paper in a photo or a scan."""

from functools import reduce

import pygame
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageMath, ImageOps, ImageStat

WORKING_SIDE, COARSE_SIDE = 640, 200
"""The drawing's shape is found at the first size, and the paper at the second."""
CALM, PALE = 16, 105
"""Of 255: paper varies less than the first from spot to spot, and is less saturated than the second."""
LEAST_PAPER = 0.08
INK = (16, 28, 46)
"""Of 255, by the strength of the lift: how much darker or more colourful than the paper a mark is."""
DEEPEST_SHADOW = 0.45
WIDEST_GAP = 0.1
"""An outline still holds the white inside it with a gap of this share of the drawing's size."""
POCKET = 4
"""What lies behind such a gap is this many times the gap's square. Less is a dent in the outline."""
SPECK = 0.01
"""A mark with less than this share of the largest one's area is dirt."""


def lifted(photo: Image.Image, strength: int) -> Image.Image:
    """Evenly lit, and clear around the drawing. If there is no paper or no drawing, it stays as it is."""
    flat = Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo).convert("RGB")
    small = _shrunk(flat, WORKING_SIDE)
    coarse = _shrunk(small, COARSE_SIDE)
    bare = _bare_paper(coarse) if min(coarse.size) > 2 else None  # pygame crashes on a mask one pixel wide.
    if bare is None:
        return photo
    light = _light(coarse, bare)
    sheet = _hull(bare).filter(ImageFilter.MinFilter()).resize(small.size)
    shape = _shape(ImageChops.darker(_marks(_evenly_lit(small, light), INK[strength - 1]), sheet))
    if not shape.getbbox():
        return photo
    drawing = _evenly_lit(flat, light)
    # Along the edge only what is inked stays, so that no white rim is left.
    inked = reduce(ImageChops.darker, drawing.split()).point(lambda least: 5 * (235 - least))
    outer, inner = (
        shape.filter(ImageFilter.GaussianBlur(1.5))
        .resize(photo.size, Image.Resampling.BILINEAR)
        .point([max(0, min(8 * (alpha - level), 255)) for alpha in range(256)])
        for level in (30, 222)
    )
    drawing.putalpha(ImageChops.lighter(inner, ImageChops.darker(outer, inked)))
    return drawing


def _bare_paper(photo: Image.Image) -> Image.Image | None:
    """The largest and brightest calm, pale area, and those that a line or a shadow has parted from it."""
    _, saturation, value = photo.convert("HSV").split()
    soft = photo.filter(ImageFilter.BoxBlur(0.5))
    unrest = ImageChops.difference(soft.filter(ImageFilter.MaxFilter()), soft.filter(ImageFilter.MinFilter()))
    busy = ImageChops.lighter(_above(_most(unrest), CALM), _above(saturation, PALE))
    calm = _mask(ImageChops.subtract(_above(value, 70), busy))
    areas = [_image(area) for area in calm.connected_components(photo.width * photo.height // 200)]
    if not areas:
        return None

    def mean(band: Image.Image, area: Image.Image) -> float:
        return ImageStat.Stat(band, area).mean[0]

    best = max(areas, key=lambda area: ImageStat.Stat(area).sum[0] * mean(value, area) ** 4)
    if ImageStat.Stat(best).mean[0] < LEAST_PAPER * 255:
        return None
    hull, surrounded = _hull(best), _filled(best)
    others = (
        ImageChops.subtract(area, surrounded)  # That is part of the drawing, and may be a pale colour.
        for area in areas
        if abs(mean(saturation, area) - mean(saturation, best)) < CALM and mean(hull, area) > 0.15 * 255
    )
    return reduce(ImageChops.lighter, others, best)


def _hull(area: Image.Image) -> Image.Image:
    """All that lies between any two of its points."""
    spans = {y: span for y in range(area.height) if (span := area.crop((0, y, area.width, y + 1)).getbbox())}
    corners: list[pygame.Vector2] = []
    down = [(span[2] - 1, y) for y, span in spans.items()]
    for edge in down, [(span[0], y) for y, span in reversed(spans.items())]:
        chain: list[pygame.Vector2] = []
        for point in map(pygame.Vector2, edge):
            while len(chain) > 1 and (chain[-1] - chain[-2]).cross(point - chain[-1]) <= 0:
                chain.pop()
            chain.append(point)
        corners += chain
    hull = Image.new("L", area.size)
    ImageDraw.Draw(hull).polygon([(corner.x, corner.y) for corner in corners], 255)
    return hull


def _light(photo: Image.Image, bare: Image.Image) -> Image.Image:
    """The colour that bare paper would have at each spot. Under the drawing, it is taken from around."""
    known = photo.copy()
    known.putalpha(bare)
    light = Image.new("RGB", photo.size, tuple(map(round, ImageStat.Stat(photo, bare).mean)))
    for side in (3, 6, 12, 24, 48):
        near = _shrunk(known, side).resize(photo.size, Image.Resampling.BILINEAR)
        light.paste(near.convert("RGB"), mask=near.getchannel("A").point(lambda share: 2 * share - 40))
    return light


def _evenly_lit(photo: Image.Image, light: Image.Image) -> Image.Image:
    bands = [
        ImageMath.lambda_eval(
            lambda given: given["seen"] * 255 / (given["light"] | 1),
            seen=seen,
            light=falling.resize(photo.size, Image.Resampling.BILINEAR),
        ).convert("L")
        for seen, falling in zip(photo.split(), light.split(), strict=True)
    ]
    return Image.merge("RGB", bands)


def _marks(photo: Image.Image, ink: int) -> Image.Image:
    """What is coloured, very dark, or a thin line. A shadow is none of these."""
    photo = photo.filter(ImageFilter.BoxBlur(0.7))
    grey = photo.convert("L")
    colour = ImageChops.difference(_most(photo), reduce(ImageChops.darker, photo.split()))
    unlined = grey
    for closing in (*[ImageFilter.MaxFilter()] * 4, *[ImageFilter.MinFilter()] * 4):
        unlined = unlined.filter(closing)
    faint = _above(ImageChops.lighter(colour, ImageChops.subtract(unlined, grey)), ink)
    return ImageChops.lighter(faint, _above(ImageOps.invert(grey), 255 * (1 - DEEPEST_SHADOW)))


def _shape(marks: Image.Image) -> Image.Image:
    """The marks with all that they enclose, and without dirt."""
    strokes = _mask(_filled(_grown(marks, 2)))
    kept = pygame.Mask(marks.size)
    for part in strokes.connected_components(max(40, round(strokes.connected_component().count() * SPECK))):
        kept.draw(part, (0, 0))
    shape = _image(kept)
    left, top, right, bottom = shape.getbbox() or (0, 0, 0, 0)
    reach = round(WIDEST_GAP / 2 * max(right - left, bottom - top))
    sealed = _shrunken(_filled(_grown(shape, reach)), reach)
    open_air = _mask(_grown(ImageOps.invert(sealed), 1))
    for pocket in _mask(ImageChops.subtract(sealed, shape)).connected_components(reach * reach):
        if pocket.count() > POCKET * pocket.overlap_area(open_air, (0, 0)) ** 2:
            kept.draw(pocket, (0, 0))
    return _shrunken(_image(kept), 2)


def _shrunken(area: Image.Image, by: int) -> Image.Image:
    return ImageOps.invert(_grown(ImageOps.invert(area), by))


def _grown(area: Image.Image, by: int) -> Image.Image:
    for reach in (by, 0), (0, by):
        area = _above(area.filter(ImageFilter.BoxBlur(reach)), 0)
    return area


def _filled(area: Image.Image) -> Image.Image:
    outside = _mask(ImageOps.invert(ImageOps.expand(area, 1))).connected_component((0, 0))
    return ImageOps.crop(ImageOps.invert(_image(outside)), 1)


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    factor = min(1, side / max(image.size))
    size = max(1, round(image.width * factor)), max(1, round(image.height * factor))
    return image.resize(size, Image.Resampling.BOX)


def _most(image: Image.Image) -> Image.Image:
    return reduce(ImageChops.lighter, image.split())


def _above(grey: Image.Image, level: float) -> Image.Image:
    return grey.point(lambda value: 255 * (value > level))


def _mask(area: Image.Image) -> pygame.Mask:
    """Pillow cannot tell which pixels hang together, and pygame can."""
    surface = pygame.image.frombytes(area.tobytes(), area.size, "P")
    surface.set_colorkey(0)
    return pygame.mask.from_surface(surface)


def _image(mask: pygame.Mask) -> Image.Image:
    return Image.frombytes("RGB", mask.get_size(), pygame.image.tobytes(mask.to_surface(), "RGB")).convert(
        "L"
    )
