"""Font files, read alike for the game and for a check."""

import io
import struct
from pathlib import Path

import pygame

from game.assets.bounded import read_bounded
from game.assets.file_kinds import wrong_kind
from game.errors import BadInputError
from game.language import tr

MAX_MEGABYTES = 128
"""The system's Chinese fonts are large."""

_ONE_FONT = b"\0\1\0\0", b"OTTO", b"true"


def read_font(path: Path) -> bytes:
    """FreeType opens a font that lacks its end, and draws blanks for the letters that were there."""
    data = read_bounded(path, MAX_MEGABYTES)
    if max(_table_ends(data).values(), default=0) > len(data):
        raise BadInputError(tr("{path}: the file is cut short. Save or copy it again.", path=path))
    pygame.font.init()
    try:
        pygame.Font(io.BytesIO(data), 16).size("A")
    except (pygame.error, ValueError, OSError) as error:
        unknown = tr("{path}: the font cannot be read ({cause})", path=path, cause=error)
        raise BadInputError(wrong_kind(path, data, "TTF") or unknown) from error
    return data


def font_flaws(path: Path) -> list[str]:
    data = read_font(path)
    if b"fvar" in _table_ends(data) or (data.startswith(b"ttcf") and int.from_bytes(data[8:12]) > 1):
        return [
            tr(
                "{path}: of this font's styles, only the first is used. Choose a file of one style.",
                path=path,
            )
        ]
    return []


def _table_ends(data: bytes) -> dict[bytes, int]:
    """Of a collection, those of its first font."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    count = int.from_bytes(data[start + 4 : start + 6]) if data.startswith(_ONE_FONT, start) else 0
    tables = data[start + 12 : start + 12 + 16 * count].ljust(16 * count, b"\xff")
    return {tag: offset + size for tag, offset, size in struct.iter_unpack(">4s4xII", tables)}
