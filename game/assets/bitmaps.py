"""Bitmaps as their editors show them: upright and in sRGB. Of frames, the first."""

import io
import math
import struct
import warnings
import zipfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PIL import (
    BmpImagePlugin,
    ExifTags,
    GifImagePlugin,
    Image,
    JpegImagePlugin,
    PngImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from game.assets.bounded import MAX_BITMAP_MEGABYTES, MEGABYTE, TooHeavyError, read_bounded
from game.assets.file_kinds import kind_of, wrong_kind
from game.errors import BadInputError
from game.language import tr

MAX_SIDE = 8192
STRIP_ROWS = 64
SAMPLES_A_SIDE = 4
"""Of a far larger bitmap, this many pixels are averaged each way. Taking all would double the time."""
SRGB_GAMMA = 1 / 2.2

Size = tuple[int, int]


def _merged_layers(file: io.BytesIO) -> Image.Image:
    """Krita and OpenRaster files are zips, with the whole picture beside its layers."""
    with zipfile.ZipFile(file) as layers, layers.open("mergedimage.png") as merged:
        if layers.getinfo(merged.name).compress_type > zipfile.ZIP_DEFLATED:
            raise ValueError  # Only deflation is undone a piece at a time.
        png = merged.read(MAX_BITMAP_MEGABYTES * MEGABYTE)
    return PngImagePlugin.PngImageFile(io.BytesIO(png))


_READERS: dict[str | None, Callable[[io.BytesIO], Image.Image]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "WebP": WebPImagePlugin.WebPImageFile,
    "GIF": GifImagePlugin.GifImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "TIFF": TiffImagePlugin.TiffImageFile,
    "Krita": _merged_layers,
    "OpenRaster": _merged_layers,
}
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. From 5 on, width and height change places."""
DECODING_ERRORS = (
    *(OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, RuntimeError, struct.error),
    *(zipfile.BadZipFile, zlib.error, Image.DecompressionBombError),
)

# Pillow warns of damaged metadata, which we do without.
warnings.filterwarnings("ignore", module=r"PIL\.")


def open_bitmap(path: Path, data: bytes | None = None) -> Image.Image:
    """Reads the header alone. The content tells the format, since files get renamed.

    `data` is for a bitmap that is embedded in the file at `path`.
    """
    data = data or read_bounded(path, MAX_BITMAP_MEGABYTES)
    reader = _READERS.get(kind_of(data))
    if reader is None:
        raise BadInputError(
            wrong_kind(path, data, "PNG") or tr("{path}: not a PNG, JPEG or WebP picture", path=path)
        )
    try:
        image = reader(io.BytesIO(data))
    except DECODING_ERRORS as error:
        raise (_unusual_tiff(path) if kind_of(data) == "TIFF" else broken(path)) from error
    if image.mode in ("F", "I"):
        raise _unusual_tiff(path)
    if max(image.size) > MAX_SIDE:
        raise TooHeavyError(
            tr(
                "{path}: {width} x {height} pixels is past the limit of {limit} a side",
                path=path,
                width=image.width,
                height=image.height,
                limit=MAX_SIDE,
            )
        )
    if _is_cut_off(image, data):
        raise broken(path)
    return image


def is_bitmap(data: bytes) -> bool:
    return kind_of(data) in _READERS


def upright_size(image: Image.Image) -> Size:
    return _turned(image.size, _orientation(image))


def resized(path: Path, sizes: Sequence[Size], data: bytes | None = None) -> list[Image.Image]:
    return resized_frame(open_bitmap(path, data), path, sizes)


def resized_frame(image: Image.Image, path: Path, sizes: Sequence[Size]) -> list[Image.Image]:
    """The frame at which the image stands, in RGBA, stretched to each size."""
    orientation, notes = _orientation(image), dict(image.info)
    sizes = [_turned(size, orientation) for size in sizes]
    ample = 2 * max(width for width, _ in sizes), 2 * max(height for _, height in sizes)
    try:
        image.draft(None, ample)
        if (step := _times_over(image, ample) // SAMPLES_A_SIDE) > 1:
            image = image.resize((image.width // step, image.height // step), Image.Resampling.NEAREST)
        factor = _times_over(image, ample)
        whole = 0, 0, image.width / factor, image.height / factor
        image = _reduced(image, factor)
    except DECODING_ERRORS as error:
        raise broken(path) from error
    results = [image.resize(size, Image.Resampling.HAMMING, whole) for size in sizes]
    results = [_in_srgb(each, notes.get("icc_profile"), _gamma(notes)) for each in results]
    return [each.transpose(_TURNS[orientation]) if orientation in _TURNS else each for each in results]


def made_plain(path: Path, data: bytes) -> tuple[str, bytes]:
    """Its format and content, for a decoder that knows nothing of turns, profiles and inks."""
    image = open_bitmap(path, data)
    is_plain = kind_of(data) in ("PNG", "JPEG", "WebP", "GIF") and image.mode != "CMYK"
    if not is_plain or _orientation(image) in _TURNS or "icc_profile" in image.info:
        png = io.BytesIO()
        resized(path, [upright_size(image)], data)[0].save(png, "PNG", compress_level=1, icc_profile=None)
        return "png", png.getvalue()
    return str(image.format).lower(), data


def _times_over(image: Image.Image, size: Size) -> int:
    return max(1, min(image.width // size[0], image.height // size[1]))


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """A strip at a time, since Pillow would first make two copies of the whole."""
    mode = "CMYK" if image.mode == "CMYK" else "RGBA"
    result = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for top in range(0, image.height, STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(image.height, top + STRIP_ROWS * factor)))
        if strip.mode.startswith("I;16"):  # Converting would clip all but the darkest greys to white.
            strip = strip.convert("I").point(lambda grey: grey / 257 + 0.5)
        result.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return result


def _in_srgb(image: Image.Image, profile: bytes | None, gamma: float | None) -> Image.Image:
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError):  # Editors too ignore a profile that does not fit.
            own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            inks = image.convert({"GRAY": "L", "CMYK": "CMYK"}.get(own.profile.xcolor_space.strip(), "RGB"))
            result = ImageCms.profileToProfile(inks, own, ImageCms.createProfile("sRGB"), outputMode="RGB")
            if result:
                result.putalpha(image.getchannel("A") if image.mode == "RGBA" else 255)
                return result
    if gamma:
        curve = [round(255 * (value / 255) ** (SRGB_GAMMA / gamma)) for value in range(256)]
        return image.point(3 * curve + list(range(256)))
    return image.convert("RGBA")


def _gamma(notes: dict[str | tuple[int, int], object]) -> float | None:
    """A PNG's, if it is not the usual one. Renderers write linear light this way."""
    gamma = None if "srgb" in notes else notes.get("gamma")
    return gamma if isinstance(gamma, float) and gamma > 0 and abs(gamma - SRGB_GAMMA) > 0.01 else None


def _orientation(image: Image.Image) -> int:
    """Not by `getexif`, which decodes a whole PNG in search of one."""
    with suppress(*DECODING_ERRORS):
        exif = Image.Exif()
        exif.load(image.info.get("exif", b""))
        return int(exif.get(ExifTags.Base.Orientation, 1))
    return 1


def _turned(size: Size, orientation: int) -> Size:
    return (size[1], size[0]) if 5 <= orientation <= 8 else size


def _is_cut_off(image: Image.Image, data: bytes) -> bool:
    if image.format == "JPEG":
        return data.rfind(b"\xff\xd9") < data.find(b"\xff\xda")
    return image.format == "PNG" and data.rfind(b"IEND") < 0


def broken(path: Path) -> BadInputError:
    return BadInputError(tr("{path}: the picture is broken or only partly saved", path=path))


def _unusual_tiff(path: Path) -> BadInputError:
    return BadInputError(
        tr("{path}: this TIFF has 32 bits a channel, or is only partly saved. Export a PNG.", path=path)
    )
