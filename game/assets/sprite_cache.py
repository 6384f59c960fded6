"""Rasterised pictures kept on disk by content and size, since an SVG is far slower to draw than to load."""

import contextlib
import hashlib
import math
import struct
import zlib
from pathlib import Path

from game.assets import bitmaps
from game.assets.bounded import MAX_SVG_MEGABYTES, read_bounded
from game.assets.pack import default_folder
from game.assets.pictures import is_svg, picture_size, screen_pixels
from game.drafts import drafted

MAX_BYTES = 200 * 1024 * 1024
PREDRAWN = default_folder() / "predrawn"
"""Entries that come with the executable, for the menu of its first launch."""

_SIGNS_OF_A_LINK = b"mage", b"\0"
"""`image` and `feImage` show another file; and in UTF-16, a search of bytes would miss them."""
_NATURAL_SIZE = struct.Struct("<dd")

Size = tuple[int, int]


def fingerprint(picture: Path) -> str:
    """Differs whenever the picture does, also through a file that it links to."""
    content = read_bounded(picture, MAX_SVG_MEGABYTES if is_svg(picture) else bitmaps.MAX_MEGABYTES)
    digest = hashlib.blake2b(content, digest_size=16)
    if is_svg(picture) and any(sign in content for sign in _SIGNS_OF_A_LINK):
        from game.assets import svg

        for linked in svg.linked_pictures(svg.read_svg(picture), picture):
            digest.update(read_bounded(linked, bitmaps.MAX_MEGABYTES))
    return digest.hexdigest()


def entry_for(picture: Path, size: Size | None, folder: Path) -> Path:
    """The entry with no size holds the picture's natural size."""
    name = fingerprint(picture) + (f"-{size[0]}x{size[1]}.bgra" if size else "")
    return PREDRAWN / name if (PREDRAWN / name).exists() else folder / name


def cached_size(picture: Path, folder: Path) -> tuple[float, float]:
    entry = entry_for(picture, None, folder)
    with contextlib.suppress(OSError, struct.error):
        width, height = _NATURAL_SIZE.unpack(entry.read_bytes())
        if 0 < width < math.inf and 0 < height < math.inf:
            return width, height
    natural = picture_size(picture)
    _store(_NATURAL_SIZE.pack(*natural), picture, None, entry)
    return natural


def cached_pixels(picture: Path, size: Size, entry: Path) -> bytes:
    """From the cache, or drawn afresh and put there."""
    # A cache that cannot be read or written only costs time.
    with contextlib.suppress(OSError, zlib.error):
        if len(pixels := unpacked_pixels(entry.read_bytes(), size)) == _length_of(size):
            return pixels
    return unpacked_pixels(draw_entry(picture, size, entry), size)


def draw_entry(picture: Path, size: Size, entry: Path) -> bytes:
    """Draws the picture into the cache, and returns the entry's content."""
    packed = zlib.compress(screen_pixels(picture, size), 1)
    _store(packed, picture, size, entry)
    return packed


def unpacked_pixels(packed: bytes, size: Size) -> bytes:
    return zlib.decompress(packed, bufsize=_length_of(size))


def _length_of(size: Size) -> int:
    return size[0] * size[1] * 4


def _store(content: bytes, picture: Path, size: Size | None, entry: Path) -> None:
    if entry.parent == PREDRAWN or entry != entry_for(picture, size, entry.parent):
        return  # Not ours to write; or saved again meanwhile, so this may not be the entry's content.
    with contextlib.suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        with drafted(entry) as draft:
            draft.write_bytes(content)


def prune(folder: Path) -> None:
    """Drop the oldest entries once the cache is over its limit."""
    with contextlib.suppress(OSError):
        entries = sorted(((entry.stat(), entry) for entry in folder.iterdir()), key=lambda e: -e[0].st_mtime)
        total = 0
        for stat, entry in entries:
            total += stat.st_size
            if total > MAX_BYTES:
                entry.unlink()
