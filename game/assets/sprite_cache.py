"""Rasterised pictures kept on disk by content and size, since an SVG takes far longer to draw than to load."""

import contextlib
import hashlib
import os
import zlib
from pathlib import Path

from game.assets.pictures import rasterize
from game.errors import BadInputError

MAX_BYTES = 200 * 1024 * 1024

Size = tuple[int, int]


def entry_for(picture: Path, size: Size, folder: Path) -> Path:
    try:
        with picture.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except OSError as error:
        raise BadInputError(f"{picture}: {error.strerror}") from error
    return folder / f"{digest}-{size[0]}x{size[1]}"


def cached_pixels(picture: Path, size: Size, entry: Path) -> bytes:
    """RGBA pixels from the cache, or drawn afresh and put there."""
    # A cache that cannot be read or written only costs time.
    with contextlib.suppress(OSError, zlib.error):
        pixels = zlib.decompress(entry.read_bytes())
        if len(pixels) == size[0] * size[1] * 4:
            return pixels
    pixels = rasterize(picture, size)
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
