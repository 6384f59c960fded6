"""PNG, JPEG and WebP pictures: their size, read before anything is decoded, and scaling them."""

import functools
import io
import struct
import sys
from pathlib import Path

import pygame

from game.assets.bounded import read_bounded
from game.errors import BadInputError

MAX_MEGABYTES = 64
MAX_SIDE = 8192

_JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN_MARKER = 0xDA
# `smoothscale` rounds down, which would let the background show faintly through solid paint.
_NEARLY_SOLID_TO_SOLID = bytes(range(251)) + b"\xff" * 5


def read_bitmap(path: Path) -> tuple[bytes, tuple[int, int]]:
    """The file and its size in pixels. Its content tells its format, since files get renamed."""
    data = read_bounded(path, MAX_MEGABYTES)
    if data.startswith(b"\x89PNG"):
        measure = _png_size
    elif data.startswith(b"\xff\xd8"):
        measure = _jpeg_size
    elif data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        measure = _webp_size
    else:
        raise BadInputError(f"{path}: not a PNG, JPEG or WebP picture")
    try:
        size = measure(data)
    except struct.error:
        size = None
    if size is None or min(size) == 0:
        raise BadInputError(f"{path}: the picture is broken or only partly saved")
    if max(size) > MAX_SIDE:
        raise BadInputError(f"{path}: {size[0]} x {size[1]} pixels is past the limit of {MAX_SIDE} a side")
    return data, size


def scaled_pixels(path: Path, size: tuple[int, int]) -> bytes:
    data, _ = read_bitmap(path)
    try:
        loaded = pygame.image.load(io.BytesIO(data))
    except pygame.error as error:
        raise BadInputError(f"{path}: the picture is broken or only partly saved ({error})") from error
    # Unlike `convert_alpha`, this needs no display, and it takes palettes and colour keys too.
    pixels = pygame.image.tobytes(loaded, "RGBA")
    if loaded.size == size:
        return pixels
    picture = pygame.image.frombuffer(pixels, loaded.size, "RGBA")
    if not pixels[3::4].strip(b"\xff"):
        opaque = bytearray(pygame.image.tobytes(pygame.transform.smoothscale(picture, size), "RGBA"))
        opaque[3::4] = b"\xff" * (size[0] * size[1])
        return bytes(opaque)
    # Weighted by alpha, or the colour of invisible pixels would bleed into every edge.
    scaled = pygame.transform.smoothscale(picture.premul_alpha(), size)
    return _straightened(pygame.image.tobytes(scaled, "RGBA"))


def _straightened(premultiplied: bytes) -> bytes:
    pixels = bytearray(premultiplied)
    pairs = bytearray(len(pixels) // 2)
    low, high = (0, 1) if sys.byteorder == "little" else (1, 0)
    pairs[high::2] = pixels[3::4]
    for channel in range(3):
        pairs[low::2] = pixels[channel::4]
        pixels[channel::4] = bytes(map(_quotients().__getitem__, memoryview(pairs).cast("H")))
    pixels[3::4] = pixels[3::4].translate(_NEARLY_SOLID_TO_SOLID)
    return bytes(pixels)


@functools.cache
def _quotients() -> list[int]:
    """A colour divided by its alpha, at index `alpha * 256 + colour`."""
    return [min(255, round(colour * 255 / (alpha or 1))) for alpha in range(256) for colour in range(256)]


def _png_size(data: bytes) -> tuple[int, int] | None:
    width, height = struct.unpack_from(">II", data, 16)
    return (width, height) if data.rfind(b"IEND") > 0 else None


def _jpeg_size(data: bytes) -> tuple[int, int] | None:
    """The decoder fills a cut-off JPEG with grey and says nothing, so look for its end marker."""
    offset, size = 2, None
    while True:
        lead, marker, length = struct.unpack_from(">BBH", data, offset)
        if lead != 0xFF:
            return None
        if marker == _JPEG_SCAN_MARKER:
            return size if data.rfind(b"\xff\xd9") > offset else None
        if marker in _JPEG_FRAME_MARKERS:
            height, width = struct.unpack_from(">HH", data, offset + 5)
            size = width, height
        offset += 1 if marker == 0xFF else 2 + length


def _webp_size(data: bytes) -> tuple[int, int] | None:
    length, form = struct.unpack_from("<I4x4s", data, 4)
    if len(data) < length + 8:
        return None
    if form == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if form == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF
