"""Rasterised pictures kept on disk by content and size, since an SVG is far slower to draw than to load."""

import contextlib
import hashlib
import os
import re
import zlib
from pathlib import Path

from game.assets import bitmaps, svg
from game.assets.markup import read_bytes
from game.assets.pack import default_folder
from game.assets.pictures import is_svg, rasterize

MAX_BYTES = 200 * 1024 * 1024
PREDRAWN = default_folder() / "predrawn"
"""Entries that come with the executable, for the menu of its first launch."""

_MAY_LINK = re.compile(rb"[iI]mage|\0")
"""An element that shows another file; or UTF-16, in which a search of bytes would miss one."""

Size = tuple[int, int]


def fingerprint(picture: Path) -> str:
    """Differs whenever the picture does, also through a file that it links to."""
    content = read_bytes(picture, svg.MAX_MEGABYTES if is_svg(picture) else bitmaps.MAX_MEGABYTES)
    digest = hashlib.sha256(content)
    if is_svg(picture) and _MAY_LINK.search(content):
        for linked in svg.linked_pictures(svg.read_svg(picture), picture):
            digest.update(read_bytes(linked, bitmaps.MAX_MEGABYTES))
    return digest.hexdigest()[:32]


def entry_for(picture: Path, size: Size, folder: Path) -> Path:
    name = f"{fingerprint(picture)}-{size[0]}x{size[1]}"
    return PREDRAWN / name if (PREDRAWN / name).exists() else folder / name


def cached_pixels(picture: Path, size: Size, entry: Path) -> bytes:
    """RGBA pixels from the cache, or drawn afresh and put there."""
    # A cache that cannot be read or written only costs time.
    with contextlib.suppress(OSError, zlib.error):
        pixels = zlib.decompress(entry.read_bytes(), bufsize=size[0] * size[1] * 4)
        if len(pixels) == size[0] * size[1] * 4:
            return pixels
    pixels = rasterize(picture, size)
    if entry.parent == PREDRAWN or entry != entry_for(picture, size, entry.parent):
        return pixels  # Not ours to write; or saved again meanwhile, so these may not be the entry's pixels.
    with contextlib.suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        draft = entry.with_suffix(f".{os.getpid()}")
        draft.write_bytes(zlib.compress(pixels, 1))
        draft.replace(entry)
    return pixels


def prune(folder: Path) -> None:
    """Drop the oldest entries once the cache is over its limit."""
    with contextlib.suppress(OSError):
        entries = sorted(((entry.stat(), entry) for entry in folder.iterdir()), key=lambda e: -e[0].st_mtime)
        total = 0
        for stat, entry in entries:
            total += stat.st_size
            if total > MAX_BYTES:
                entry.unlink()
